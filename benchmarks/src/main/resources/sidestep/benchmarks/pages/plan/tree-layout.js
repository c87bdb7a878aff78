/**
 * Lays out a tree with the robot's route to the nearest target along the top, from left to right,
 * and every side branch hanging below it as a tidy tree. Returns [x, y] for each vertex, at least
 * 1 apart.
 */
function layOutTree(neighbours, robot, targets) {
  const { order, parent } = breadthFirst(neighbours, robot);
  const isTarget = new Set(targets);
  const route = [];
  for (let v = order.find((u) => isTarget.has(u)); v !== undefined; v = parent.get(v)) {
    route.push(v);
  }
  const onRoute = new Set(route.reverse());

  // The route's vertices become the children of a root that is not drawn.
  const branches = (v) => neighbours[v].filter((u) => u !== parent.get(v) && !onRoute.has(u));
  const root = d3.hierarchy({}, (v) => (typeof v === "number" ? branches(v) : route));
  d3
    .tree()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root);

  // A wide, shallow tree gets taller levels, or its edges would merge into horizontal bands.
  const nodes = root.descendants().slice(1);
  const [left, right] = d3.extent(nodes, (node) => node.x);
  const widestFan = d3.max(nodes, (node) =>
    node.depth > 1 ? Math.abs(node.x - node.parent.x) : 0,
  );
  const level = Math.max(1, Math.min(widestFan / 2, (right - left) / (2 * root.height)));
  const points = [];
  for (const node of nodes) points[node.data] = [node.x, node.depth * level];
  return points;
}
