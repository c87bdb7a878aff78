/** Pans and zooms the scene by mouse, by touch and on request. */
class Camera {
  constructor(svg, scene, bounds, onChange) {
    this.svg = svg;
    this.bounds = bounds;
    this.fitted = true; // until the view is moved, a resized window is filled again
    this.zoom = d3.zoom().on("zoom", ({ transform }) => {
      this.fitted = false;
      scene.attr("transform", transform);
      onChange(this.sight, transform.k);
    });
    svg.call(this.zoom);
    this.fit();
    new ResizeObserver(() => (this.fitted ? this.fit() : this.zoomBy(1))).observe(svg.node());
  }

  get #transform() {
    return d3.zoomTransform(this.svg.node());
  }

  get #screen() {
    return this.svg.node().getBoundingClientRect();
  }

  /** The part of the scene that is on the screen. */
  get sight() {
    const [left, top] = this.#transform.invert([0, 0]);
    const [right, bottom] = this.#transform.invert([this.#screen.width, this.#screen.height]);
    return { left, top, right, bottom };
  }

  /** The part of the screen that the drawing covers. */
  get crop() {
    const { sight, bounds } = this;
    const [x, y] = this.#transform.apply([
      Math.max(sight.left, bounds.left),
      Math.max(sight.top, bounds.top),
    ]);
    const end = this.#transform.apply([
      Math.min(sight.right, bounds.right),
      Math.min(sight.bottom, bounds.bottom),
    ]);
    return { x, y, width: Math.max(1, end[0] - x), height: Math.max(1, end[1] - y) };
  }

  fit() {
    const { left, top, right, bottom } = this.bounds;
    const { width, height } = this.#screen;
    const scale = Math.min(1.8, 0.95 * Math.min(width / (right - left), height / (bottom - top)));
    this.zoom.scaleExtent([scale / 2, 5]);
    this.#centre([(left + right) / 2, (top + bottom) / 2], scale);
    this.fitted = true;
  }

  zoomBy(factor) {
    this.svg.call(this.zoom.scaleBy, factor);
  }

  zoomTo(point) {
    this.#centre(point, Math.max(this.#transform.k, 0.8));
  }

  keepInSight([x, y]) {
    const { left, top, right, bottom } = this.sight;
    const inside = x > left + CELL && x < right - CELL && y > top + CELL && y < bottom - CELL;
    if (!inside && !this.fitted) this.#centre([x, y], this.#transform.k);
  }

  #centre([x, y], scale) {
    const middle = d3.zoomIdentity.translate(this.#screen.width / 2, this.#screen.height / 2);
    this.svg.call(this.zoom.transform, middle.scale(scale).translate(-x, -y));
  }

  /** Returns the point of the scene under a point of the screen. */
  pointAt(x, y) {
    return this.#transform.invert([x, y]);
  }
}
