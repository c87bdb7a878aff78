/** The room beyond the top and the right of the axes for puzzles that one side did not finish. */
const UNFINISHED_STRIP = 22;

/** Returns the first contestant that does not do the very same search as the leader, if any. */
function tellingRival() {
  const [leader] = contestants;
  const differs = ({ expanded }) => expanded.some((count, i) => count !== leader.expanded[i]);
  return Math.max(contestants.findIndex(differs), Math.min(1, contestants.length - 1));
}

/** Draws each puzzle at what one contestant took across and what another took up. */
function drawScatter(plot, measure, across, up) {
  const sideOf = (contestant, puzzle) =>
    contestant.finished[puzzle] ? valueOf(measure, contestant, puzzle) : Infinity;
  const pairs = d3
    .range(data.puzzles.labels.length)
    .map((puzzle) => ({ puzzle, a: sideOf(across, puzzle), b: sideOf(up, puzzle) }))
    .filter(({ a, b }) => a > 0 && b > 0 && Math.min(a, b) < Infinity);
  if (pairs.length === 0)
    return plot.excuse(`No puzzle has ${measure.title.toLowerCase()} above zero for both.`);

  const values = pairs.flatMap(({ a, b }) => [a, b]);
  const strip = values.includes(Infinity) ? UNFINISHED_STRIP : 0;
  const frame = { ...FRAME, right: FRAME.right - strip, top: FRAME.top + strip };
  const [x, y] = [across, up].map(({ label }) =>
    logAxis(values.filter(Number.isFinite), { ...measure, title: `${measure.title}: ${label}` }),
  );
  const at = plot.start(x, y, frame);
  drawDiagonals(plot.svg, at, x.scale.domain());
  if (strip) drawUnfinishedStrips(plot.svg, frame);

  const dots = new Map(); // one for each pixel, since thousands of puzzles may share it
  for (const { puzzle, a, b } of pairs) {
    const [left, top] = at(a, b);
    const point = [
      a < Infinity ? left : frame.right + strip / 2,
      b < Infinity ? top : frame.top - strip / 2,
    ];
    const figure = (value) => (value < Infinity ? measure.format(value) : "not finished");
    const describe = () =>
      `${data.puzzles.labels[puzzle]}\n${across.label}: ${figure(a)}\n${up.label}: ${figure(b)}`;
    dots.set(String(point.map(Math.round)), { point, puzzle, describe });
  }
  const crowded = dots.size > 1000;
  const cloud = add(plot.svg, "g", {
    class: "dots",
    fill: COLOUR.blue,
    "fill-opacity": crowded ? 0.3 : 0.55,
  });
  for (const dot of dots.values()) {
    add(cloud, "circle", { cx: dot.point[0], cy: dot.point[1], r: crowded ? 1.8 : 2.8 });
    plot.annotate(dot.point, dot);
  }

  const tally = (winner, count) => `${winner.label}: ${measure.less} on ${formatCount(count)}`;
  const above = d3.sum(pairs, ({ a, b }) => a < b);
  const below = d3.sum(pairs, ({ a, b }) => b < a);
  plot.finish([], [tally(across, above), tally(up, below), ...startUpNotes([across, up])]);
}

/** Draws the line of ties, and dotted lines where one side takes ten times the other. */
function drawDiagonals(svg, at, [low, high]) {
  add(svg, "path", { d: `M${at(low, low)}L${at(high, high)}`, stroke: COLOUR.muted });
  if (high < 30 * low) return;
  const above = `M${at(low, 10 * low)}L${at(high / 10, high)}`;
  const below = `M${at(10 * low, low)}L${at(high, high / 10)}`;
  add(svg, "path", { d: above + below, stroke: COLOUR.muted, "stroke-dasharray": "1 4" });
  for (const [x, y] of [at(high / 10, high), at(high, high / 10)]) {
    addText(svg, "10×", { x: x - 2, y: y + 20, "text-anchor": "end" });
  }
}

function drawUnfinishedStrips(svg, { left, right, top, bottom }) {
  const [outerRight, outerTop] = [right + UNFINISHED_STRIP, top - UNFINISHED_STRIP];
  const d = `M${left},${top}H${right}V${bottom}H${outerRight}V${outerTop}H${left}z`;
  add(svg, "path", { d, fill: "#f0f2f5" });
  addText(svg, "not finished", { x: left + 8, y: top - 7 });
  addText(svg, "not finished", { transform: `translate(${right + 15},${bottom - 8})rotate(-90)` });
}
