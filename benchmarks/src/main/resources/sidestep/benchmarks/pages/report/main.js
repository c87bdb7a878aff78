const plots = Object.fromEntries(
  ["coverage", "scatter", "time", "states", "frontier"].map((id) => [id, new Plot(id)]),
);
const chosen = (id, options) => options[d3.select(id).property("selectedIndex")];
const puzzleCount = data.puzzles.labels.length;
let puzzle = tellingPuzzle();

function redrawScaling() {
  drawScaling(plots.time, MEASURES.time, chosen("#time select", SIZES));
  drawScaling(plots.states, MEASURES.states, chosen("#states select", SIZES));
}

function redrawScatter() {
  const measure = chosen("#measure", Object.values(MEASURES));
  drawScatter(plots.scatter, measure, chosen("#across", contestants), chosen("#up", contestants));
}

function redrawPuzzle() {
  drawFrontier(plots.frontier, puzzle, d3.select("#logarithmic").property("checked"));
  showPuzzle(puzzle);
}

function redrawShown() {
  drawCoverage(plots.coverage);
  redrawScaling();
  redrawPuzzle();
}

const names = contestants.map(({ label }) => label);
fillMenu(d3.select("#across"), names, 0).on("change", redrawScatter);
fillMenu(d3.select("#up"), names, tellingRival()).on("change", redrawScatter);
fillMenu(
  d3.select("#measure"),
  Object.values(MEASURES).map(({ title }) => title),
  0,
).on("change", redrawScatter);
for (const id of ["#time select", "#states select"]) {
  fillMenu(
    d3.select(id),
    SIZES.map(({ title }) => title),
    tellingSize(),
  ).on("change", redrawScaling);
}
d3.select("#logarithmic").on("change", redrawPuzzle);

const puzzleNumber = d3
  .select("#puzzle-number")
  .attr("max", puzzleCount)
  .property("value", puzzle + 1);
puzzleNumber.on("input", ({ target }) => {
  if (!target.checkValidity()) return;
  puzzle = target.valueAsNumber - 1;
  redrawPuzzle();
});
plots.scatter.svg.on("click", (event) => {
  const dot = plots.scatter.markAt(...d3.pointer(event));
  if (!dot) return;
  puzzleNumber.property("value", dot.puzzle + 1).dispatch("input");
  plots.frontier.figure.node().scrollIntoView({ block: "nearest" });
});

connectSummary(redrawShown);
redrawShown();
redrawScatter();
