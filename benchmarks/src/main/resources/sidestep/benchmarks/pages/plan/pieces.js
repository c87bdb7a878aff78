/** Vertices whose obstacles share a path. A move redraws two such paths, whatever the size. */
const BLOCK = 128;

/** The part of the drawing that moves: obstacles, the robot, and an arrow for the next move. */
class Pieces {
  constructor(scene, points, playback) {
    this.points = points;
    this.playback = playback;
    this.drawn = new Uint8Array(points.length);
    const obstacles = add(scene, "g", { id: "obstacles", ...SHAPES.obstacle.look });
    this.blocks = d3.range(0, points.length, BLOCK).map(() => obstacles.append("path"));
    this.sliding = addShapes(scene, SHAPES.obstacle, []);
    this.robot = addShapes(scene, SHAPES.robot, []).attr("id", "robot");
    this.arrow = add(scene, "path", { id: "arrow", ...PEN, "stroke-width": 2.5 });
    // Rings of a fixed size on the screen, by which to find things when they are specks.
    this.rings = add(scene, "g", { fill: "none" });
    this.targetRings = add(this.rings, "path", { stroke: COLOUR.green });
    this.robotRing = add(this.rings, "path", { stroke: COLOUR.blue });
    this.moveRing = add(this.rings, "path");
    this.ring = { path: "" };
    this.robotPoint = this.focus = points[playback.robot];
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
    this.sliding.attr(
      "d",
      stamp(SHAPES.obstacle, share > 0 && lifted !== robot ? [this.focus] : []),
    );
    this.robot.attr("d", stamp(SHAPES.robot, [this.robotPoint]));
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
    this.targetRings.attr(
      "d",
      stamp(
        this.ring,
        data.targets.slice(0, 50).map((v) => this.points[v]),
      ),
    );
    this.#showRings();
  }

  #showRings() {
    this.robotRing.attr("d", stamp(this.ring, [this.robotPoint]));
    this.moveRing.attr("d", stamp(this.ring, this.focus === this.robotPoint ? [] : [this.focus]));
  }

  #showObstacles(lifted) {
    const { occupied, robot } = this.playback;
    const stale = new Set();
    for (let v = 0; v < occupied.length; v++) {
      const obstacle = v === robot || v === lifted ? 0 : occupied[v];
      if (obstacle !== this.drawn[v]) stale.add(Math.floor(v / BLOCK));
      this.drawn[v] = obstacle;
    }
    for (const block of stale) {
      const vertices = d3.range(block * BLOCK, (block + 1) * BLOCK).filter((v) => this.drawn[v]);
      this.blocks[block].attr(
        "d",
        stamp(
          SHAPES.obstacle,
          vertices.map((v) => this.points[v]),
        ),
      );
    }
  }
}
