package sidestep.core;

import org.jspecify.annotations.Nullable;

/** What a strategy is given: a puzzle, a budget and, if it takes one, the chosen codec. */
public final class Task {
  private final Puzzle puzzle;
  private final Budget budget;
  private final @Nullable StateCodec codec;
  private @Nullable String delegate;

  Task(Puzzle puzzle, Budget budget, @Nullable StateCodec codec) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.codec = codec;
  }

  /** Returns the puzzle to solve. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the limits on this search, which also take its progress. */
  public Budget budget() {
    return budget;
  }

  /**
   * Returns the puzzle's states as keys of the chosen codec, with the moves between them.
   *
   * @throws IllegalStateException unless the strategy {@linkplain Strategy#takesCodec takes a
   *     codec}
   */
  public StateSpace stateSpace() {
    if (codec == null) {
      throw new IllegalStateException("to use stateSpace(), override takesCodec() to return true");
    }
    return new StateSpace(puzzle, codec.encoding(puzzle));
  }

  /** Hands the puzzle to another strategy that accepts it, and credits the result to that one. */
  public Outcome delegateTo(Strategy other) {
    delegate = other.name();
    return other.solve(this);
  }

  String creditedTo(String chosen) {
    return delegate == null ? chosen : delegate;
  }
}
