package sidestep.core.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What the top of a file tells.
 *
 * @param format the format, as chosen or as the first line of data shows
 * @param firstLineNumbers how many integers that line holds; 0 if it holds anything else
 * @param headingLine the first line that was skipped as a heading; 0 if none was
 */
record Preamble(Format format, int firstLineNumbers, int headingLine) {
  /**
   * Takes blank lines and headings, and leaves the cursor at the start of the first line of data.
   */
  static Preamble read(TextCursor text, @Nullable Format chosen) throws IOException {
    String heading = "";
    int headingLine = 0;
    for (; text.peek() != TextCursor.END; text.skipLine()) {
      String line = text.peekLine();
      if (firstVisible(line) == line.length()) {
        continue;
      }
      int numbers = countIntegers(line);
      Format shown = formatOf(line, numbers);
      if (chosen == Format.GRID || (chosen == null && shown == Format.GRID)) {
        if (headingLine > 0) {
          throw notARow(text, heading, headingLine, "a grid can have no heading");
        }
        return new Preamble(Format.GRID, 0, 0);
      }
      if (shown != null && shown != Format.GRID) {
        return new Preamble(chosen == null ? shown : chosen, numbers, headingLine);
      }
      if (headingLine == 0) {
        heading = line;
        headingLine = text.line();
      }
    }
    if (headingLine == 0) {
      throw new InputException(text.locate("1", "the input is empty"));
    }
    if (chosen != null) {
      String cause = Characters.quote(heading) + " starts no " + chosen.word() + " puzzle";
      throw new InputException(text.locate(Integer.toString(headingLine), cause));
    }
    throw notARow(text, heading, headingLine, "no line starts a judge, textbook or JSON puzzle");
  }

  private static InputException notARow(TextCursor text, String line, int number, String context) {
    if (line.indexOf(0) >= 0) {
      return new InputException(
          text.locate(Integer.toString(number), "this is not UTF-8 text; save the file as UTF-8"));
    }
    int column = firstNonCell(line);
    String cause = GridParser.unknownCell(line.charAt(column)) + ", and " + context;
    return new InputException(text.locate(number + ":" + (column + 1), cause));
  }

  private static @Nullable Format formatOf(String line, int numbers) {
    char first = line.charAt(firstVisible(line));
    if (first == '{' || first == '[') {
      return Format.JSON;
    }
    if (firstNonCell(line) == line.length()) {
      return Format.GRID;
    }
    return numbers == 0 ? null : numbers == 3 ? Format.TEXTBOOK : Format.JUDGE;
  }

  private static int firstVisible(String line) {
    int at = 0;
    while (at < line.length() && Characters.isSeparator(line.charAt(at))) {
      at++;
    }
    return at;
  }

  private static int firstNonCell(String line) {
    int at = 0;
    while (at < line.length()
        && (Characters.isCell(line.charAt(at)) || Characters.isSeparator(line.charAt(at)))) {
      at++;
    }
    return at;
  }

  private static int countIntegers(String line) {
    int count = 0;
    for (int start = 0, end = 0; end <= line.length(); end++) {
      if (end == line.length() || Characters.isSeparator(line.charAt(end))) {
        if (end > start && Numbers.parse(line.substring(start, end)) == Numbers.NOT_INTEGER) {
          return 0;
        }
        count += end > start ? 1 : 0;
        start = end + 1;
      }
    }
    return count;
  }
}
