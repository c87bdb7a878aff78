// An axis is a scale, the values that get a tick, their format and a title.

function logAxis(values, { title, format, whole }) {
  const [least = 1, most = 10] = d3.extent(values);
  const margin = Math.max(1.04, (most / least) ** 0.04);
  const scale = d3.scaleLog().domain([least / margin, most * margin]);
  return { scale, title, format, ticks: logTicks(scale.domain(), whole) };
}

function logTicks([low, high], whole) {
  const decades = Math.log10(high / low);
  const stride = Math.ceil(decades / 8);
  const powers = d3.range(0, 19, stride).map((exponent) => 10 ** exponent);
  const multiples = decades > 3.2 ? [1] : decades > 2.2 ? [1, 3] : [1, 2, 5];
  const ticks =
    decades < 1.2 ? d3.ticks(low, high, 5) : d3.cross(powers, multiples, (a, b) => a * b);
  return ticks.filter((tick) => tick >= low && tick <= high && (!whole || Number.isInteger(tick)));
}

function countAxis(most, title) {
  const scale = d3.scaleLinear().domain([0, 1.03 * Math.max(1, most)]);
  return { scale, title, format: formatRounded, ticks: scale.ticks(6).filter(Number.isInteger) };
}

function drawAxes(svg, x, y, { left, right, top, bottom }) {
  const lines = [
    ...x.ticks.map((tick) => `M${x.scale(tick)},${top}V${bottom}`),
    ...y.ticks.map((tick) => `M${left},${y.scale(tick)}H${right}`),
  ];
  add(svg, "path", { d: lines.join(""), fill: "none", stroke: COLOUR.rule });
  add(svg, "path", { d: `M${left},${top}V${bottom}H${right}`, fill: "none", stroke: COLOUR.muted });
  for (const tick of x.ticks) {
    addText(svg, x.format(tick), { x: x.scale(tick), y: bottom + 16, "text-anchor": "middle" });
  }
  for (const tick of y.ticks) {
    addText(svg, y.format(tick), { x: left - 7, y: y.scale(tick) + 4, "text-anchor": "end" });
  }
  const title = { "text-anchor": "middle", "font-size": 12.5, fill: COLOUR.ink };
  addText(svg, x.title, { x: (left + right) / 2, y: bottom + 36, ...title });
  addText(svg, y.title, { transform: `translate(13,${(top + bottom) / 2})rotate(-90)`, ...title });
}

function addText(parent, text, attributes) {
  return add(parent, "text", { "font-size": 11, fill: COLOUR.muted, ...attributes }).text(text);
}
