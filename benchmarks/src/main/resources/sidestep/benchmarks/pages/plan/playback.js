/**
 * The pieces after some number of moves. Java has replayed the plan, so the first `length` moves
 * are known to be legal, and seeking in either direction only has to swap two vertices a move.
 */
class Playback {
  constructor({ names, robot, obstacles, moves, legalMoves }) {
    this.moves = moves;
    this.length = legalMoves;
    this.listed = moves.length / 2; // the illegal move and those after it included
    this.played = 0;
    this.robot = robot;
    this.occupied = new Uint8Array(names.length);
    for (const v of [robot, ...obstacles]) this.occupied[v] = 1;

    this.byRobot = new Uint8Array(legalMoves);
    this.route = [robot];
    for (let move = 0; move < legalMoves; move++) {
      if (this.from(move) === this.route.at(-1)) {
        this.byRobot[move] = 1;
        this.route.push(this.to(move));
      }
    }
  }

  from(move) {
    return this.moves[2 * move];
  }

  to(move) {
    return this.moves[2 * move + 1];
  }

  seek(played) {
    while (this.played < played) this.#slide(this.from(this.played), this.to(this.played++));
    while (this.played > played) this.#slide(this.to(--this.played), this.from(this.played));
  }

  #slide(from, to) {
    this.occupied[from] = 0;
    this.occupied[to] = 1;
    if (this.robot === from) this.robot = to;
  }
}
