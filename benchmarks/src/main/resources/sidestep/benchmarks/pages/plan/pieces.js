/** The part of the drawing that moves: obstacles, the robot, and an arrow for the next move. */
class Pieces {
  constructor(scene, patches, playback) {
    this.points = patches.points;
    this.playback = playback;
    this.drawn = new Uint8Array(this.points.length);
    this.obstacles = patches.addShapes(scene, "obstacles", SHAPES.obstacle, () => false);
    this.sliding = add(scene, "path", SHAPES.obstacle.look);
    this.robot = add(scene, "path", { id: "robot", ...SHAPES.robot.look });
    this.arrow = add(scene, "path", { id: "arrow", ...PEN, "stroke-width": 2.5 });
    // Rings of a fixed size on the screen, by which to find things when they are specks.
    this.rings = add(scene, "g", { fill: "none" });
    this.targetRings = add(this.rings, "path", { stroke: COLOUR.green });
    this.robotRing = add(this.rings, "path", { stroke: COLOUR.blue });
    this.moveRing = add(this.rings, "path");
    this.ring = { path: "" };
    this.robotPoint = this.focus = this.points[playback.robot];
  }

  /** Draws the playback's position, with a share of the next move done. */
  show(share) {
    const { played, listed, length, robot } = this.playback;
    const from = this.points[this.playback.from(played)];
    const to = this.points[this.playback.to(played)];
    const lifted = share > 0 ? this.playback.from(played) : -1;
    const illegal = played === length && played < listed;
    this.focus =
      share > 0 ? d3.interpolate(from, to)(d3.easeSinInOut(share)) : (from ?? this.points[robot]);
    this.robotPoint = lifted === robot ? this.focus : this.points[robot];

    this.#showObstacles(lifted);
    const slides = share > 0 && lifted !== robot;
    this.sliding.attr("d", slides ? stamp(SHAPES.obstacle, this.focus) : "");
    this.robot.attr("d", stamp(SHAPES.robot, this.robotPoint));
    set(this.arrow, {
      d: from && to && share === 0 ? (illegal ? crossedArrowPath : arrowPath)(from, to) : "",
      stroke: illegal ? COLOUR.vermilion : COLOUR.ink,
    });
    this.moveRing.attr("stroke", this.arrow.attr("stroke"));
    this.#showRings();
  }

  setScale(scale) {
    this.ring = { path: circlePath(9 / scale) };
    set(this.rings, { display: scale < 0.25 ? null : "none", "stroke-width": 2.5 / scale });
    const rings = data.targets.slice(0, 50).map((v) => stamp(this.ring, this.points[v]));
    this.targetRings.attr("d", rings.join(""));
    this.#showRings();
  }

  #showRings() {
    this.robotRing.attr("d", stamp(this.ring, this.robotPoint));
    this.moveRing.attr("d", this.focus === this.robotPoint ? "" : stamp(this.ring, this.focus));
  }

  /** Redraws only the patches that have changed. */
  #showObstacles(lifted) {
    const { occupied, robot } = this.playback;
    const wanted = (v) => (v === robot || v === lifted ? 0 : occupied[v]);
    const draw = (v) => {
      this.drawn[v] = wanted(v);
      return this.drawn[v] ? stamp(SHAPES.obstacle, this.points[v]) : "";
    };
    this.obstacles
      .filter((patch) => patch.some((v) => wanted(v) !== this.drawn[v]))
      .attr("d", (patch) => patch.map(draw).join(""));
  }
}
