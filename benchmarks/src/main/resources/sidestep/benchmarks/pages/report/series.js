// The contestants as the plots show them. Each has a marker as well as a colour, and times that
// include process start-up are dashed and starred everywhere.

const HUES = [
  COLOUR.blue,
  COLOUR.orange,
  COLOUR.green,
  COLOUR.vermilion,
  COLOUR.pink,
  COLOUR.sky,
  COLOUR.ink,
  "#999933",
];
const MARKERS = [
  d3.symbolCircle,
  d3.symbolSquare,
  d3.symbolTriangle,
  d3.symbolDiamond,
  d3.symbolCross,
  d3.symbolWye,
  d3.symbolStar,
];

// Looks go by place in the race, not by rank, so that a contestant keeps them in the next report.
const contestants = data.contestants.map((contestant) => ({
  ...contestant,
  label: shorten(contestant.name, 36) + (contestant.includesStartUp ? "*" : ""),
  colour: HUES[contestant.place % HUES.length],
  marker: d3.symbol(MARKERS[contestant.place % MARKERS.length], 34)(),
  shown: true,
}));

const shownContestants = () => contestants.filter((contestant) => contestant.shown);

const startUpNotes = (named) =>
  named.some((one) => one.includesStartUp) ? ["* includes process start-up"] : [];

function formatTime(nanos) {
  const rounded = Number(nanos.toPrecision(3));
  const [unit, size] = [
    ["s", 1e9],
    ["ms", 1e6],
    ["µs", 1e3],
  ].find(([, each]) => rounded >= each) ?? ["ns", 1];
  return `${d3.format(",.3~r")(rounded / size)} ${unit}`;
}

const formatRounded = (value) => (value < 1000 ? d3.format("~f")(value) : d3.format(".3~s")(value));

/** What can be plotted of a contestant on a puzzle. An unfinished puzzle has no value. */
const MEASURES = {
  time: { title: "Time", key: "nanos", format: formatTime, less: "faster" },
  states: {
    title: "States expanded",
    key: "expanded",
    format: formatRounded,
    less: "fewer",
    whole: true,
  },
  moves: { title: "Moves", key: "moves", format: formatRounded, less: "shorter", whole: true },
};

function valueOf(measure, contestant, puzzle) {
  return contestant.finished[puzzle] ? contestant[measure.key][puzzle] : null;
}

function addLine(parent, contestant, d) {
  const dashes = contestant.includesStartUp ? "5 3" : null;
  return add(parent, "path", {
    d,
    fill: "none",
    stroke: contestant.colour,
    "stroke-width": 1.8,
    "stroke-linejoin": "round",
    "stroke-dasharray": dashes,
  });
}

function addMarker(parent, contestant, [x, y]) {
  const look = { fill: contestant.colour, ...HALO, "stroke-width": 1.2 };
  return add(parent, "path", { d: contestant.marker, transform: `translate(${x},${y})`, ...look });
}

/** Draws the short line with a marker that stands for a contestant. */
function addSwatch(parent, contestant, [x, y]) {
  addLine(parent, contestant, `M${x},${y}h22`);
  addMarker(parent, contestant, [x + 11, y]);
}
