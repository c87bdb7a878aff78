// The part of the drawing that never moves: edges or cells, targets, and the robot's route.

/** Whether every name fits inside its vertex. Longer ones are written below it. */
const NAMES_FIT = data.names.every((name) => /^(\d{1,5}|.{1,2}|[ -~]{3})$/u.test(name));

/** Returns [x, y] for each vertex, in the drawing's coordinates. */
function placeVertices() {
  if (data.grid) return data.grid.cells.map(([row, column]) => [column * CELL, row * CELL]);
  const neighbours = neighbourLists(data.names.length, data.edges);
  const points = data.tree
    ? layOutTree(neighbours, data.robot, data.targets)
    : layOutGraph(neighbours);
  const spacing = NAMES_FIT ? 1.4 * CELL : 2.1 * CELL;
  return points.map((point) => point.map((coordinate) => Math.round(coordinate * spacing)));
}

/** Draws the floor, and returns its bounds with a margin for labels. */
function drawFloor(scene, points, route) {
  const corners = data.grid ? drawWalls(scene, data.grid) : points;
  const drawRoute = () =>
    add(scene, "path", { class: "route", ...ROUTE, d: segments(points, distinctSteps(route)) });
  const drawHoles = () => addShapes(scene, SHAPES.hole, points).attr("id", "holes");
  const drawTargets = () =>
    addShapes(
      scene,
      SHAPES.target,
      data.targets.map((v) => points[v]),
    );
  if (data.grid) {
    drawHoles();
    drawTargets();
    drawRoute();
  } else {
    drawRoute();
    const edges = d3.range(0, data.edges.length, 2).map((i) => data.edges.slice(i, i + 2));
    add(scene, "path", { class: "edges", d: segments(points, edges), fill: "none", stroke: LINE });
    drawTargets();
    drawHoles();
  }
  const margin = 1.2 * CELL;
  const [left, right] = d3.extent(corners, ([x]) => x);
  const [top, bottom] = d3.extent(corners, ([, y]) => y);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Fills the whole grid with wall, for the floor cells to cover. Returns its corner cells. */
function drawWalls(scene, { rows, columns }) {
  const box = { x: -CELL / 2, y: -CELL / 2, width: columns * CELL, height: rows * CELL };
  add(scene, "rect", {
    ...box,
    ...SHAPES.wall.look,
    stroke: SHAPES.wall.look.fill,
    "stroke-width": 4,
  });
  return [
    [0, 0],
    [(columns - 1) * CELL, (rows - 1) * CELL],
  ];
}

function segments(points, pairs) {
  return pairs.map(([from, to]) => `M${points[from]}L${points[to]}`).join("");
}

/** A robot may cross an edge many times, but it is drawn once. */
function distinctSteps(route) {
  return [
    ...new Map(
      d3.pairs(route).map((step) => [step[0] * data.names.length + step[1], step]),
    ).values(),
  ];
}
