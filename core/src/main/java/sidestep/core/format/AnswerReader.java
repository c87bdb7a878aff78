package sidestep.core.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import sidestep.core.Puzzle;

/**
 * Reads anyone's answers, in any {@link AnswerFormat}, in step with their puzzles.
 *
 * <p>A case that is missing or makes no sense is an {@link Answer.Malformed}, and reading goes on
 * with the next. Only text that cannot be read past, such as broken JSON, throws.
 */
public final class AnswerReader implements Closeable {
  private final TextCursor text;
  private final AnswerParser parser;
  private int cases;

  /** Starts to read a stream, which messages call {@code fileName}. */
  public AnswerReader(InputStream bytes, String fileName) throws IOException {
    text = new TextCursor(bytes, fileName);
    text.skipToToken();
    if (Characters.tidy(text.peekLine()).matches("(?i)(sample |example )?output.*|输出.*")) {
      text.skipLine(); // the heading that comes along when a judge's page is copied
      text.skipToToken();
    }
    if (text.peek() == '{' || startsJsonArray(text.peekLine())) {
      parser = new JsonAnswerParser(text);
    } else if (CountParser.parse(Characters.tidy(text.peekLine())).isPresent()) {
      parser = new CountParser(text);
    } else {
      parser = new JudgeAnswerParser(text);
    }
  }

  /** A stray line such as {@code [debug] start} is a wrong answer, not broken JSON. */
  private static boolean startsJsonArray(String line) {
    String rest = line.startsWith("[") ? line.substring(1).strip() : "?";
    return rest.isEmpty() || rest.startsWith("{") || rest.startsWith("]");
  }

  /** Returns the answer to the next puzzle. */
  public Answer next(Puzzle puzzle) throws IOException {
    try {
      return parser.next(++cases, puzzle.names());
    } catch (OutOfMemoryError e) {
      throw new InputException(
          text.locate(
              "case "
                  + cases
                  + ": the plan does not fit in the heap; JAVA_OPTS=-Xmx... raises it"));
    }
  }

  /**
   * Ends the file. Returns a message if text follows the answers read so far, or if some cases list
   * their moves and an earlier one does not.
   */
  public Optional<String> leftOver() throws IOException {
    Optional<String> place = parser.leftOver(cases + 1);
    return place.isPresent()
        ? Optional.of(text.locate(place.get(), "text is left over after case " + cases))
        : parser.hindsight();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
