package sidestep.core.format;

/** The formats of answers. */
public enum AnswerFormat {
  /** {@code Case K: MOVES}, a line a move, then a blank line. */
  JUDGE,
  /** The count alone. */
  TEXTBOOK,
  /** A JSON object a line, with status and bounds. */
  JSON;

  /** Returns the format in which puzzles of an input format are answered unless one is chosen. */
  public static AnswerFormat defaultFor(Format input) {
    return input == Format.TEXTBOOK ? TEXTBOOK : JUDGE;
  }
}
