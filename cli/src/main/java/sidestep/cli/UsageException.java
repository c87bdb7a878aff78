package sidestep.cli;

/** A command line that cannot be carried out. The message is for the user. */
final class UsageException extends RuntimeException {
  UsageException(String message) {
    super(message);
  }

  /** Passes on a library's refusal of an argument. */
  UsageException(IllegalArgumentException refusal) {
    super(refusal.getMessage(), refusal);
  }
}
