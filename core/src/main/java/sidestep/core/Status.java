package sidestep.core;

import java.util.Locale;

/** What is known about a puzzle after an attempt to solve it. */
public enum Status {
  /** A legal plan, from a strategy whose plans are shortest. */
  OPTIMAL,
  /** A legal plan, from a strategy that does not promise the shortest. */
  FEASIBLE,
  /** No plan exists. */
  UNSOLVABLE,
  /** The search reached a limit or gave up. It may have a plan and a lower bound. */
  STOPPED,
  /** The strategy or codec does not take this puzzle. */
  DECLINED,
  /** The strategy crashed or returned an illegal plan. */
  FAILED;

  /** Returns whether the puzzle has an answer: a finished plan, or a proof that there is none. */
  public boolean isAnswer() {
    return this == OPTIMAL || this == FEASIBLE || this == UNSOLVABLE;
  }

  /** Returns the word that output files use, such as {@code optimal}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
