const SPEEDS = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10000];

/** Connects the buttons, the slider and the keyboard to the clock and the board. */
function connectControls(clock, board) {
  const speed = connectSpeed(clock);
  const tenth = Math.ceil(clock.length / 10);
  const showFault = () => {
    clock.jumpTo(clock.length);
    board.zoomToMove();
  };
  const commands = [
    { button: "#play", keys: [" "], run: () => clock.toggle() },
    { button: "#back", keys: ["ArrowLeft"], run: () => clock.step(-1) },
    { button: "#forward", keys: ["ArrowRight"], run: () => clock.step(1) },
    { button: "#first", keys: ["Home"], run: () => clock.jumpTo(0) },
    { button: "#last", keys: ["End"], run: () => clock.jumpTo(clock.length) },
    { keys: ["PageUp"], run: () => clock.jumpTo(clock.settled - tenth) },
    { keys: ["PageDown"], run: () => clock.jumpTo(clock.settled + tenth) },
    { keys: ["ArrowUp"], run: () => speed.shift(1) },
    { keys: ["ArrowDown"], run: () => speed.shift(-1) },
    { button: "#zoom-in", keys: ["+", "="], run: () => board.camera.zoomBy(1.6) },
    { button: "#zoom-out", keys: ["-"], run: () => board.camera.zoomBy(1 / 1.6) },
    { button: "#fit", keys: ["0"], run: () => board.camera.fit() },
    { button: "#find", keys: ["f", "F"], run: () => board.zoomToMove() },
    { button: "#save", keys: [], run: () => board.save() },
    { button: "#show-fault", keys: [], run: showFault },
  ];
  for (const { button, run } of commands) {
    if (button) d3.select(button).on("click", run);
  }
  d3.select("#scrub")
    .attr("max", clock.length)
    .on("input", (event) => clock.jumpTo(event.target.valueAsNumber));
  d3.select(document).on("keydown", (event) => {
    const command = commands.find(({ keys }) => keys.includes(event.key));
    const ownKey = event.target.matches(event.key === " " ? "select, #follow" : "select");
    if (!command || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command.run();
  });
}

/** Fills the speed menu, and starts at a speed that suits the length of the plan. */
function connectSpeed(clock) {
  const menu = d3.select("#speed");
  const choose = (index) => {
    const chosen = Math.max(0, Math.min(SPEEDS.length - 1, index));
    menu.property("selectedIndex", chosen);
    clock.movesPerSecond = SPEEDS[chosen];
  };
  menu
    .on("change", () => choose(menu.property("selectedIndex")))
    .selectAll("option")
    .data(SPEEDS)
    .join("option")
    .text((speed) => `${formatCount(speed)} ${speed === 1 ? "move" : "moves"}/s`);
  choose(Math.max(1, d3.bisectLeft(SPEEDS, Math.min(100, clock.length / 60))));
  return { shift: (steps) => choose(menu.property("selectedIndex") + steps) };
}

/** Marks, under the slider, the stretches of the plan in which the robot itself moves. */
function drawRobotMoves(svg, { byRobot, length }) {
  const width = Math.min(length, 1000);
  const marked = new Set();
  byRobot.forEach((robot, move) => robot && marked.add(Math.floor((move * width) / length)));
  svg.attr("viewBox", `0 0 ${width} 1`);
  add(svg, "path", { d: [...marked].map((x) => `M${x},0h1v1h-1z`).join(""), fill: COLOUR.blue });
}
