/** Shows beside the pointer whatever describe(x, y) says of a point of the element. */
function attachTooltip(element, describe) {
  const tooltip = d3.select("#tooltip");
  element.on("pointerleave.tooltip", () => tooltip.property("hidden", true));
  element.on("pointermove.tooltip", (event) => {
    const text = describe(...d3.pointer(event));
    tooltip.property("hidden", !text).text(text);
    const left = Math.min(event.clientX + 14, innerWidth - tooltip.node().offsetWidth - 20);
    const top = Math.min(event.clientY + 14, innerHeight - tooltip.node().offsetHeight - 4);
    tooltip.style("left", `${left}px`).style("top", `${top}px`);
  });
}
