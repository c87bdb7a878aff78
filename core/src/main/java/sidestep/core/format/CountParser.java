package sidestep.core.format;

import java.io.IOException;
import java.util.Optional;
import sidestep.core.Plan;
import sidestep.core.VertexNames;

/**
 * Textbook answers: a line for each puzzle, with a count, {@code No solution!} or {@code unknown}.
 */
final class CountParser implements AnswerParser {
  private final TextCursor text;

  CountParser(TextCursor text) {
    this.text = text;
  }

  /** Returns the answer that a count stands for, or nothing if the text is no count. */
  static Optional<Answer> parse(String count) {
    long moves = Numbers.parse(count);
    if (moves >= 0) {
      return Optional.of(new Answer.Moves(moves, Optional.empty(), true));
    }
    if (moves == -1 || count.equalsIgnoreCase(AnswerWriter.NO_SOLUTION)) {
      return Optional.of(new Answer.Unsolvable());
    }
    return count.equalsIgnoreCase(AnswerWriter.UNKNOWN)
        ? Optional.of(new Answer.Unknown(Optional.empty()))
        : Optional.empty();
  }

  @Override
  public Answer next(int caseNumber, VertexNames names) throws IOException {
    if (!text.skipToToken()) {
      return malformed("the file ends before this case");
    }
    String line = Characters.tidy(text.peekLine());
    Optional<Answer> count = parse(line);
    Answer answer =
        count.isPresent()
            ? count.get()
            : malformed("expected a count or 'Case K: MOVES', not " + Characters.quote(line));
    text.skipLine();
    return answer;
  }

  private Answer malformed(String cause) {
    return new Answer.Malformed(text.locate(cause), Plan.EMPTY);
  }

  @Override
  public Optional<String> leftOver(int caseNumber) throws IOException {
    return text.skipToToken() ? Optional.of(Integer.toString(text.line())) : Optional.empty();
  }
}
