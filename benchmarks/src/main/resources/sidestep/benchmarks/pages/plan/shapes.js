// Everything that is drawn on a vertex. Each kind has a shape of its own as well as a colour.

/** The side of a grid cell, and the room that a vertex takes, in the drawing's coordinates. */
const CELL = 40;

const circlePath = (r) => `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;
const squarePath = (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`;

function roundedSquarePath(r) {
  const side = 2 * r - 8;
  return `m${4 - r},${-r}h${side}q4,0 4,4v${side}q0,4 -4,4h${-side}q-4,0 -4,-4v${-side}q0,-4 4,-4z`;
}

const LINE = "#9aa5b1";
const PEN = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round" };
const ROUTE = { ...PEN, stroke: "#b5dcf5", "stroke-width": 10 };

const SHAPES = {
  robot: { path: circlePath(15), look: { fill: COLOUR.blue } },
  obstacle: { path: roundedSquarePath(14), look: { fill: "#f0bd4f" } },
  target: {
    path: data.grid ? squarePath(18) : circlePath(21.5),
    look: { fill: "#d5f0e7", stroke: COLOUR.green, "stroke-width": 3 },
  },
  hole: {
    path: data.grid ? squarePath(CELL / 2) : circlePath(12.5),
    look: { fill: "white", stroke: data.grid ? "#d9dee4" : LINE, "stroke-width": 1.5 },
  },
  wall: { path: squarePath(CELL / 2), look: { fill: "#3e4c59" } },
};

function stamp(shape, point) {
  return `M${point}${shape.path}`;
}

function drawLegend(list, playback) {
  const { robot, obstacle, target, hole, wall } = SHAPES;
  const entries = { robot, obstacle, target, hole };
  if (data.grid && data.grid.rows * data.grid.columns > data.names.length) entries.wall = wall;
  if (playback.route.length > 1) entries["robot's route"] = { path: "m-18,0h36", look: ROUTE };
  for (const [name, shape] of Object.entries(entries)) {
    const item = list.append("li");
    const swatch = add(item, "svg", { viewBox: "-24 -24 48 48", width: 20, height: 20 });
    add(swatch, "path", { d: stamp(shape, [0, 0]), ...shape.look });
    item.append("span").text(name);
  }
}
