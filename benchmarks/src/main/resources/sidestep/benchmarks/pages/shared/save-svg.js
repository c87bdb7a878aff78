/** Downloads the part of a drawing inside box, as a file that needs nothing from this page. */
function saveSvg(svg, fileName, { x, y, width, height }) {
  const copy = svg.node().cloneNode(true);
  set(d3.select(copy), { viewBox: [x, y, width, height].join(" "), width, height, style: null });
  set(d3.select(copy).insert("rect", ":first-child"), { x, y, width, height, fill: "white" });
  // A name may hold characters that XML forbids.
  const xml = new XMLSerializer()
    .serializeToString(copy)
    .replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g, "\ufffd");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([xml], { type: "image/svg+xml" }));
  link.download = fileName;
  link.click();
}
