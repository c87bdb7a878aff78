package sidestep.core.check;

import java.util.Optional;

/**
 * How a check ended. It ends at the first failure.
 *
 * @param right the puzzles that were answered rightly
 * @param skipped the puzzles that were declined or honestly given up
 * @param missed those of the skipped that a whole solution answers: puzzles within UVa 12569's
 *     limits
 * @param optimal whether every plan was promised to be a shortest one, and so was held to that
 * @param failure the failure, if there was one
 */
public record Verdict(
    int right, int skipped, int missed, boolean optimal, Optional<Failure> failure) {
  /** Returns whether nothing was wrong or missed, and something was right. */
  public boolean passed() {
    return failure.isEmpty() && right > 0 && missed == 0;
  }

  /** Returns one line that says how the check ended. */
  public String summary() {
    if (failure.isPresent()) {
      return failure.get().summary();
    }
    if (right == 0) {
      return "all " + skipped + " puzzles were declined or given up";
    }
    return right
        + " puzzles right"
        + (skipped == 0 ? "" : ", " + skipped + " declined or given up")
        + (missed == 0 ? "" : ", " + missed + " of them within the judge's limits")
        + (optimal ? "" : "; does not promise shortest plans");
  }

  /**
   * Fails a test in any framework, unless the check passed.
   *
   * @throws AssertionError with the failure's report
   */
  public void assertPassed() {
    if (!passed()) {
      throw new AssertionError(failure.map(Failure::report).orElseGet(this::summary));
    }
  }
}
