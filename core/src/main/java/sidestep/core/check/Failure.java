package sidestep.core.check;

import java.util.List;
import java.util.Optional;
import sidestep.core.Plan;
import sidestep.core.Puzzle;
import sidestep.core.Result;

/**
 * A fault, with the smallest puzzle on which it was seen.
 *
 * @param fault the kind of fault
 * @param detail what happened, in words
 * @param puzzle the puzzle that shows it
 * @param answers the right answer and the one given, unless a codec was checked
 * @param earlier the puzzles that must be solved first in the same process, for {@link
 *     Fault#KEPT_STATE}
 */
public record Failure(
    Fault fault, String detail, Puzzle puzzle, Optional<Answers> answers, List<Puzzle> earlier) {
  /**
   * Two answers to one puzzle.
   *
   * @param expected a shortest plan, if there is a plan
   * @param actual what the solver said
   */
  public record Answers(Optional<Plan> expected, Result actual) {}

  /** Returns the fault and its detail on one line. */
  public String summary() {
    return fault.word() + ": " + detail;
  }

  /** Returns the input that shows the fault, as {@code sidestep solve} reads it. */
  public String input() {
    return FailureText.input(this);
  }

  /**
   * Returns the fault, the input, and the expected plan beside the actual one, on several lines.
   */
  public String report() {
    return FailureText.report(this);
  }

  Failure explained(Fault cause, String explanation, List<Puzzle> before) {
    return new Failure(cause, explanation, puzzle, answers, List.copyOf(before));
  }
}
