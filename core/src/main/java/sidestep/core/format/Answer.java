package sidestep.core.format;

import java.util.Optional;
import sidestep.core.Plan;

/** What a file claims about one puzzle. Nothing in it has been checked. */
public sealed interface Answer {
  /**
   * The puzzle takes this many moves.
   *
   * @param moves the count
   * @param plan exactly that many moves between existing vertices, unless the file gives only
   *     counts
   * @param claimsOptimal false if the file itself says that a shorter plan may exist
   */
  record Moves(long moves, Optional<Plan> plan, boolean claimsOptimal) implements Answer {}

  /** No plan exists. */
  record Unsolvable() implements Answer {}

  /**
   * The search was stopped or declined.
   *
   * @param best its best plan so far
   */
  record Unknown(Optional<Plan> best) implements Answer {}

  /**
   * The text for this puzzle is missing or is no answer.
   *
   * @param message the file, the line and the cause
   * @param readable the moves before the fault
   */
  record Malformed(String message, Plan readable) implements Answer {}
}
