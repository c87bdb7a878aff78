/** Makes the summary sortable, and gives each row its swatch and a box that hides it from plots. */
function connectSummary(onShownChange) {
  const rows = d3.selectAll("#summary tbody tr").datum((_, index) => contestants[index]);
  rows.each(function (contestant) {
    addSwatch(d3.select(this).select("svg"), contestant, [1, 7]);
    d3.select(this)
      .select("input")
      .on("change", (event) => {
        contestant.shown = event.target.checked;
        onShownChange();
      });
  });

  const headings = d3.selectAll("#summary thead th");
  headings.on("click", ({ currentTarget: heading }) => {
    const ascending = heading.getAttribute("aria-sort") !== "ascending";
    headings.attr("aria-sort", null);
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    const keyOf = (row) => {
      const cell = row.cells[heading.cellIndex];
      return heading.cellIndex === 0 ? cell.textContent.trim() : parseFloat(cell.dataset.value);
    };
    // d3 sorts NaN, which is the key of an empty cell, last in either direction.
    const order = ascending ? d3.ascending : d3.descending;
    const sorted = d3.sort(rows.nodes(), (a, b) => order(keyOf(a), keyOf(b)));
    d3.select("#summary tbody")
      .node()
      .append(...sorted);
  });
}
