package sidestep.core.verify;

/**
 * The judgement of one answer.
 *
 * @param kind right, wrong or neither
 * @param message why the answer is not accepted; empty if it is
 */
public record Verdict(Kind kind, String message) {
  /** The possible judgements. */
  public enum Kind {
    /** A legal and shortest plan, or a true claim that there is none. */
    CORRECT,
    /** The right count, with no moves to replay. */
    CORRECT_COUNT,
    /** No answer was given, or its optimality could not be settled. */
    UNSETTLED,
    /** The answer is malformed, illegal, too long or false. */
    WRONG
  }

  static Verdict wrong(String message) {
    return new Verdict(Kind.WRONG, message);
  }

  static Verdict unsettled(String message) {
    return new Verdict(Kind.UNSETTLED, message);
  }
}
