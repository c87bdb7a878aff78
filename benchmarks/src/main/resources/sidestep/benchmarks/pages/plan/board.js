/** The drawing of the puzzle: its layers, and the camera that looks at them. */
class Board {
  constructor(svg, playback) {
    this.svg = svg.attr("font-family", FONT);
    this.playback = playback;
    const points = placeVertices();
    const scene = add(svg, "g", { id: "scene" });
    const bounds = drawFloor(scene, points, playback.route);
    this.pieces = new Pieces(scene, points, playback);
    this.labels = new Labels(scene, points);
    this.camera = new Camera(svg, scene, bounds, (sight, scale) => {
      // Lines stay visible however far the camera is.
      scene.select(".edges").attr("stroke-width", Math.max(2, 0.7 / scale));
      scene.select(".route").attr("stroke-width", Math.max(10, 3.5 / scale));
      this.pieces.setScale(scale);
      this.labels.show(sight, scale);
    });
    const vertices = d3.quadtree(
      d3.range(points.length),
      (v) => points[v][0],
      (v) => points[v][1],
    );
    attachTooltip(svg, (x, y) =>
      this.#describe(vertices.find(...this.camera.pointAt(x, y), CELL / 2)),
    );
  }

  show(share, follow) {
    this.pieces.show(share);
    const { played, byRobot, robot } = this.playback;
    const sliding = byRobot[played] && share > 0.35;
    this.labels.setRobot(!sliding ? robot : share > 0.65 ? this.playback.to(played) : -1);
    if (follow) this.camera.keepInSight(this.pieces.focus);
  }

  zoomToMove() {
    this.camera.zoomTo(this.pieces.focus);
  }

  save() {
    saveSvg(this.svg, `move-${this.playback.played}.svg`, this.camera.crop);
  }

  #describe(vertex) {
    if (vertex === undefined) return "";
    const { robot, occupied } = this.playback;
    const piece = vertex === robot ? "robot" : occupied[vertex] ? "obstacle" : "hole";
    return `${data.names[vertex]}: ${piece}${data.targets.includes(vertex) ? ", target" : ""}`;
  }
}
