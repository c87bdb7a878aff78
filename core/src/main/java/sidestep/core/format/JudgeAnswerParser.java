package sidestep.core.format;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sidestep.core.Plan;
import sidestep.core.VertexNames;

/** Judge answers: {@code Case K: MOVES}, then a line a move. Blank lines carry no meaning. */
final class JudgeAnswerParser implements AnswerParser {
  private static final String CASE = "Case";

  private final TextCursor text;
  private boolean listsMoves; // once a file has listed moves, a bare count is a truncated plan

  private @Nullable String firstBareCount; // and so is one before, as only the end can tell

  private record Header(long caseNumber, String count) {}

  JudgeAnswerParser(TextCursor text) {
    this.text = text;
  }

  static boolean isHeader(String line) {
    return header(line) != null;
  }

  private static @Nullable Header header(String rawLine) {
    String line = Characters.tidy(rawLine);
    int colon = line.indexOf(':');
    if (colon < 0 || !line.regionMatches(true, 0, CASE, 0, CASE.length())) {
      return null;
    }
    long number = Numbers.parse(line.substring(CASE.length(), colon).replace('#', ' ').strip());
    return number < 0 ? null : new Header(number, line.substring(colon + 1).strip());
  }

  @Override
  public Answer next(int caseNumber, VertexNames names) throws IOException {
    if (!text.skipToVisible()) {
      return new Answer.Malformed(text.locate("the file ends before this case"), Plan.EMPTY);
    }
    String line = text.peekLine();
    Header header = header(line);
    if (header == null || header.caseNumber() != caseNumber) {
      String message =
          text.locate("expected 'Case " + caseNumber + ":', not " + Characters.quote(line));
      if (header == null || header.caseNumber() < caseNumber) {
        text.skipLine(); // a later header stays, for its own case
      }
      return skipToHeader(message, Plan.EMPTY);
    }
    Optional<Answer> count = CountParser.parse(header.count());
    String noCount = text.locate(Characters.quote(header.count()) + " is not a count of moves");
    text.skipLine();
    return count.isPresent() ? readMoves(count.get(), names) : skipToHeader(noCount, Plan.EMPTY);
  }

  private Answer readMoves(Answer count, VertexNames names) throws IOException {
    long claimed = count instanceof Answer.Moves moves ? moves.moves() : 0;
    MoveLines lines = new MoveLines(text, names);
    Plan.Builder plan = new Plan.Builder();
    while (plan.length() < claimed && text.skipToVisible() && lines.read()) {
      plan.add(lines.from(), lines.to());
    }
    if (text.skipToVisible() && !isHeader(text.peekLine())) {
      String cause =
          plan.length() < claimed
              ? lines.whyNot()
              : "the count announces " + claimed + " moves, but more follow";
      return skipToHeader(text.locate("move " + (plan.length() + 1) + ": " + cause), plan.build());
    }
    listsMoves |= plan.length() > 0;
    if (plan.length() < claimed && (listsMoves || firstBareCount == null)) {
      String cause =
          text.locate(
              "the count announces " + claimed + " moves, but " + plan.length() + " follow");
      if (listsMoves) {
        return new Answer.Malformed(cause, plan.build());
      }
      firstBareCount = cause + ", although later cases list theirs";
    }
    return count instanceof Answer.Moves && plan.length() == claimed
        ? new Answer.Moves(claimed, Optional.of(plan.build()), true)
        : count;
  }

  @Override
  public Optional<String> hindsight() {
    return Optional.ofNullable(listsMoves ? firstBareCount : null);
  }

  private Answer skipToHeader(String message, Plan readable) throws IOException {
    while (text.skipToVisible() && !isHeader(text.peekLine())) {
      text.skipLine();
    }
    return new Answer.Malformed(message, readable);
  }

  @Override
  public Optional<String> leftOver(int caseNumber) throws IOException {
    return text.skipToVisible() ? Optional.of(Integer.toString(text.line())) : Optional.empty();
  }
}
