/** The drawing of the puzzle: its layers, and the camera that looks at them. */
class Board {
  constructor(svg, playback) {
    this.svg = svg.attr("font-family", FONT);
    this.playback = playback;
    const patches = new Patches(placeVertices());
    const scene = add(svg, "g", { id: "scene" });
    const bounds = drawFloor(scene, patches, playback.route);
    this.pieces = new Pieces(scene, patches, playback);
    this.labels = new Labels(scene, patches.points);
    this.camera = new Camera(svg, scene, bounds, (sight, scale) => {
      // Lines stay visible however far the camera is.
      scene.select("#edges").attr("stroke-width", Math.max(2, 0.7 / scale));
      scene.select("#route").attr("stroke-width", Math.max(10, 3.5 / scale));
      // Outlines much thinner than a pixel cannot be seen, and are slow to draw.
      scene.select("#holes").attr("stroke", scale < 0.12 ? "none" : SHAPES.hole.look.stroke);
      scene.select("#holes").attr("display", scale < 0.12 && !data.grid ? "none" : null);
      this.pieces.setScale(scale);
      this.labels.show(sight, scale);
    });
    attachTooltip(svg, (x, y) =>
      this.#describe(patches.quadtree.find(...this.camera.pointAt(x, y), CELL / 2)),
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
