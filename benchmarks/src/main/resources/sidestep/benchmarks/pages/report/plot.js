const PLOT_WIDTH = 560;
const FRAME = { left: 68, right: PLOT_WIDTH - 16, top: 12, bottom: 300 };

/** One figure. Its axes, legend and notes are inside its SVG, so a saved file stands alone. */
class Plot {
  #marks = d3.quadtree();

  constructor(id) {
    this.figure = d3.select(`#${id}`);
    this.svg = add(this.figure, "svg", { role: "img", "font-family": FONT });
    this.svg.attr("aria-label", this.figure.select("h2").text());
    this.figure
      .select(".save")
      .on("click", () => saveSvg(this.svg, `${id}.svg`, this.svg.node().viewBox.baseVal));
    attachTooltip(this.svg, (x, y) => this.markAt(x, y)?.describe() ?? "");
  }

  /** Empties the plot and draws its axes. Returns a function from values to a point. */
  start(x, y, frame = FRAME) {
    this.#clear();
    x.scale.range([frame.left, frame.right]);
    y.scale.range([frame.bottom, frame.top]);
    drawAxes(this.svg, x, y, frame);
    return (a, b) => [x.scale(a), y.scale(b)].map((pixels) => Math.round(10 * pixels) / 10);
  }

  /** Says why there is nothing to plot. */
  excuse(reason) {
    this.#clear();
    this.figure.select(".save").property("disabled", true);
    this.svg.attr("viewBox", `0 0 ${PLOT_WIDTH} 90`);
    addText(this.svg, reason, {
      x: PLOT_WIDTH / 2,
      y: 50,
      "text-anchor": "middle",
      "font-size": 13,
    });
  }

  /** Gives a point a tooltip, from mark.describe(). */
  annotate([x, y], mark) {
    this.#marks.add([x, y, mark]);
  }

  markAt(x, y) {
    return this.#marks.find(x, y, 14)?.[2];
  }

  /** Adds a legend of contestants, followed by notes. */
  finish(listed, notes = startUpNotes(listed)) {
    let [x, y] = [FRAME.left, FRAME.bottom + 60];
    const place = (text, indent) => {
      const width = indent + text.node().getComputedTextLength();
      if (x > FRAME.left && x + width > PLOT_WIDTH) [x, y] = [FRAME.left, y + 18];
      set(text, { x: x + indent, y: y + 4 });
      x += width + 16;
      return [x - width - 16, y];
    };
    for (const contestant of listed) {
      const name = addText(this.svg, contestant.label, { "font-size": 11.5, fill: COLOUR.ink });
      addSwatch(this.svg, contestant, place(name, 27));
    }
    for (const note of notes) place(addText(this.svg, note, { "font-size": 11.5 }), 0);
    this.svg.attr("viewBox", `0 0 ${PLOT_WIDTH} ${y + 14}`);
  }

  #clear() {
    this.svg.selectAll("*").remove();
    this.figure.select(".save").property("disabled", false);
    this.#marks = d3.quadtree();
  }
}

/** Drops each point that falls on the same pixel as the one before it. */
function thinned(points) {
  const pixel = ([x, y]) => Math.round(x) * 1e4 + Math.round(y);
  return points.filter(
    (point, i) => i === 0 || i === points.length - 1 || pixel(point) !== pixel(points[i - 1]),
  );
}

function fillMenu(menu, labels, chosen) {
  menu.selectAll("option").data(labels).join("option").text(String);
  return menu.property("selectedIndex", chosen);
}
