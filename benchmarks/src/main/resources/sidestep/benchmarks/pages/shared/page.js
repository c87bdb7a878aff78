// What both pages start from. A page's scripts are joined into one module, in the order in which
// its Java class lists them. Text from the data reaches the document only through d3's text().

const data = JSON.parse(document.getElementById("data").textContent);

const FONT = "'Helvetica Neue', Helvetica, Arial, sans-serif";

// The hues are Okabe and Ito's, which colour-blind readers can tell apart.
const COLOUR = {
  blue: "#0072b2",
  orange: "#e69f00",
  green: "#009e73",
  pink: "#cc79a7",
  sky: "#56b4e9",
  vermilion: "#d55e00",
  ink: "#1f2933",
  muted: "#5b6773",
  rule: "#e3e7eb",
};

/** Keeps text readable where lines cross it. */
const HALO = {
  stroke: "white",
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "paint-order": "stroke",
};

const formatCount = d3.format(",");

/** Appends an SVG element. Looks are attributes, not CSS, so that they survive in a saved file. */
function add(parent, tag, attributes = {}) {
  return set(parent.append(tag), attributes);
}

function set(selection, attributes) {
  for (const [name, value] of Object.entries(attributes)) selection.attr(name, value);
  return selection;
}

function shorten(text, most) {
  const characters = [...text];
  return characters.length > most ? characters.slice(0, most - 1).join("") + "…" : text;
}
