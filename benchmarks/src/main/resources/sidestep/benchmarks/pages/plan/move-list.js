/** Moves that are in the document at once. A plan may have millions. */
const PAGE = 200;

/** The list of moves. Row 0 is the start, and row k is the position after move k. */
class MoveList {
  #page = -1;
  #current = -1;

  constructor(playback, onPick) {
    this.playback = playback;
    this.onPick = onPick;
    this.list = d3.select("#moves");
    // Set once, so that turning a page does not resize the drawing.
    d3.select("aside")
      .style("--number-width", `${formatCount(playback.listed).length + 0.5}ch`)
      .style("--name-width", `${d3.max(data.names, (name) => name.length)}ch`);
    d3.select("#earlier").on("click", () => this.#turnTo(this.#page - 1));
    d3.select("#later").on("click", () => this.#turnTo(this.#page + 1));
  }

  /** Marks a row, and scrolls to it and to the one after, which may be the illegal move. */
  select(row) {
    if (row === this.#current) return;
    this.#current = row;
    const page = Math.floor(row / PAGE);
    if (page !== this.#page) this.#turnTo(page);
    this.#mark();
    const list = this.list.node();
    const { offsetTop, offsetHeight } = list.children[row % PAGE];
    const least = offsetTop + 3 * offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), offsetTop - offsetHeight);
  }

  #turnTo(page) {
    this.#page = page;
    const first = page * PAGE;
    const end = Math.min(first + PAGE, this.playback.listed + 1);
    const rows = d3.range(first, end).map((row) => this.#describe(row));
    const buttons = this.list
      .selectAll("li")
      .data(rows)
      .join((enter) => enter.append("li").call((items) => items.append("button")))
      .select("button")
      .attr("class", (row) => row.piece)
      .attr("title", (row) =>
        row.piece === "illegal" ? d3.select("#fault span").text() : row.ends,
      )
      .property("disabled", (row) => row.row > this.playback.length + 1)
      .on("click", (event, row) => this.onPick(row.row));
    buttons
      .selectAll("span")
      .data((row) => ["number", "piece", "ends"].map((part) => [part, row[part]]))
      .join("span")
      .attr("class", ([part]) => part)
      .text(([, text]) => text);
    d3.select("#earlier")
      .property("hidden", page === 0)
      .text(`${formatCount(first - 1)} earlier`);
    const later = this.playback.listed + 1 - end;
    d3.select("#later")
      .property("hidden", later === 0)
      .text(`${formatCount(later)} later`);
    this.list.property("scrollTop", 0);
    this.#mark();
  }

  #mark() {
    this.list.selectAll("button").attr("aria-current", ({ row }) => row === this.#current || null);
  }

  #describe(row) {
    if (row === 0) return { row, number: "", piece: "start", ends: "" };
    const { playback } = this;
    const move = row - 1;
    const legal = playback.byRobot[move] ? "robot" : "obstacle";
    const piece = move < playback.length ? legal : move === playback.length ? "illegal" : "";
    const name = (vertex) => data.names[vertex] ?? "?";
    return {
      row,
      number: formatCount(row),
      piece,
      ends: `${name(playback.from(move))} → ${name(playback.to(move))}`,
    };
  }
}
