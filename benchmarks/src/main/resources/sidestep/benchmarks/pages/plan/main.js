const playback = new Playback(data);
d3.selectAll(".needs-moves").property("hidden", playback.listed === 0);
drawLegend(d3.select("#legend"), playback);
drawRobotMoves(d3.select("#robot-moves"), playback);

const board = new Board(d3.select("#board"), playback);
const clock = new Clock(playback.length, showTime);
const moveList = new MoveList(playback, (row) => clock.jumpTo(row));
const total = formatCount(playback.listed);

function showTime() {
  playback.seek(Math.floor(clock.time));
  board.show(clock.time - playback.played, d3.select("#follow").property("checked"));
  board.svg.attr("aria-busy", clock.moving || null);
  moveList.select(clock.settled);
  d3.select("#play").text(clock.playing ? "Pause" : "Play");
  d3.select("#scrub").property("value", clock.settled);
  d3.select("#position").text(`${formatCount(clock.settled)} / ${total}`);
}

d3.select("#position").style("min-width", `${2 * total.length + 2}ch`);
connectControls(clock, board);
showTime();
