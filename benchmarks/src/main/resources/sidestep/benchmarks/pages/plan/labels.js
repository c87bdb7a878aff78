/** Writes the names of the vertices in sight, once the drawing is large enough to read them. */
class Labels {
  constructor(scene, points) {
    this.points = points;
    this.layer = add(scene, "g", { id: "labels", "text-anchor": "middle" });
    if (!NAMES_FIT && !data.grid) set(this.layer, HALO);
    this.robot = data.robot;
  }

  show(sight, scale) {
    const labels = scale < 0.45 ? [] : data.grid ? this.#rowsAndColumns(sight) : this.#names(sight);
    const texts = this.layer
      .selectAll("text")
      .data(labels)
      .join("text")
      .text((label) => label.text);
    set(texts, {
      x: (label) => label.x,
      y: (label) => label.y,
      dy: "0.35em",
      "font-size": (label) => (NAMES_FIT && !data.grid ? Math.min(13, 35 / label.text.length) : 12),
    });
    this.#colour();
  }

  /** Keeps the name under the robot readable. */
  setRobot(vertex) {
    if (vertex === this.robot) return;
    this.robot = vertex;
    this.#colour();
  }

  #colour() {
    const plain = data.grid ? COLOUR.muted : COLOUR.ink;
    const onRobot = (label) => NAMES_FIT && label.vertex === this.robot;
    this.layer.selectAll("text").attr("fill", (label) => (onRobot(label) ? "white" : plain));
  }

  #names(sight) {
    const labels = [];
    this.points.forEach(([x, y], vertex) => {
      if (x < sight.left - CELL || x > sight.right + CELL) return;
      if (y < sight.top - CELL || y > sight.bottom + CELL) return;
      labels.push({ vertex, x, y: NAMES_FIT ? y : y + 31, text: shorten(data.names[vertex], 13) });
    });
    return labels;
  }

  #rowsAndColumns(sight) {
    const between = (low, high, count) =>
      d3.range(Math.max(0, Math.floor(low / CELL)), Math.min(count, high / CELL + 1));
    const label = (index, x, y) => ({ x, y, text: String(index + 1) });
    return [
      ...between(sight.top, sight.bottom, data.grid.rows).map((row) => label(row, -35, row * CELL)),
      ...between(sight.left, sight.right, data.grid.columns).map((column) =>
        label(column, column * CELL, -33),
      ),
    ];
  }
}
