/** Runs through a plan. Time is counted in moves: at 2.5 the third move is half done. */
class Clock {
  #goal = 0;
  #timer = null;

  constructor(length, onChange) {
    this.length = length;
    this.onChange = onChange;
    this.time = 0;
    this.playing = false;
    this.movesPerSecond = 1;
  }

  /** The whole number of moves at which a pause would come to rest. */
  get settled() {
    return this.playing ? Math.round(this.time) : this.#goal;
  }

  get moving() {
    return this.time !== this.#goal;
  }

  jumpTo(moves) {
    this.#timer?.stop();
    this.playing = false;
    this.time = this.#goal = this.#clamp(moves);
    this.onChange();
  }

  /** Slides one move forward or back. A step that is still under way is finished at once. */
  step(direction) {
    this.jumpTo(this.settled);
    this.#runTo(this.#clamp(this.time + direction), () => Math.max(6, this.movesPerSecond));
  }

  toggle() {
    if (this.playing) return this.jumpTo(this.settled);
    this.jumpTo(this.settled === this.length ? 0 : this.settled);
    this.playing = true;
    this.#runTo(this.length, () => this.movesPerSecond);
  }

  #runTo(goal, speed) {
    this.#goal = goal;
    let before = 0;
    this.#timer = d3.timer((now) => {
      // Capped, so that a tab that was hidden carries on from where it was.
      const stride = (speed() * Math.min(now - before, 250)) / 1000;
      before = now;
      if (stride >= Math.abs(goal - this.time)) return this.jumpTo(goal);
      this.time += stride * Math.sign(goal - this.time);
      this.onChange();
    });
    this.onChange();
  }

  #clamp(moves) {
    return Math.max(0, Math.min(this.length, moves));
  }
}
