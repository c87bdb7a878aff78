package sidestep.core;

/**
 * Unwinds a search whose {@link Budget} is spent. {@link Planner} catches it; strategies do not.
 */
public final class LimitReached extends RuntimeException {
  private final StopReason reason;

  LimitReached(StopReason reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  /** Returns which limit was reached. */
  public StopReason reason() {
    return reason;
  }
}
