package sidestep.core.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.CharBuffer;
import sidestep.core.VertexNames;

/** Reads lines of the form {@code FROM TO}, making no object for one of numbers or cells. */
final class MoveLines {
  private final TextCursor text;
  private final VertexNames names;
  private final int[] vertices = new int[2];
  private String unknownName = "";

  MoveLines(TextCursor text, VertexNames names) {
    this.text = text;
    this.names = names;
  }

  /** Takes the line if it is a move between two of the puzzle's vertices. */
  boolean read() throws IOException {
    CharBuffer line = text.viewLine();
    char[] chars = line.array();
    int end = line.limit();
    int length = line.remaining();
    int at = line.position();
    unknownName = "";
    for (int i = 0; i < 2; i++) {
      int start = skipGap(chars, at, end);
      if (start == end) {
        return false;
      }
      at = endOfName(chars, start, end);
      line.limit(at).position(start);
      vertices[i] = names.vertex(chars[start] == '"' ? Quoted.unquote(line.toString()) : line);
      if (vertices[i] == VertexNames.ABSENT && unknownName.isEmpty()) {
        unknownName = line.toString();
      }
    }
    if (skipGap(chars, at, end) < end) {
      unknownName = "";
      return false;
    }
    if (unknownName.isEmpty()) {
      text.skipWithinLine(length);
    }
    return unknownName.isEmpty();
  }

  int from() {
    return vertices[0];
  }

  int to() {
    return vertices[1];
  }

  /** Says why {@link #read} left the line. */
  String whyNot() throws IOException {
    return !unknownName.isEmpty()
        ? "there is no vertex " + Characters.quote(unknownName)
        : "expected 'FROM TO', not " + Characters.quote(text.peekLine());
  }

  private int skipGap(char[] chars, int from, int end) {
    int at = from;
    while (at < end && isGap(chars[at])) {
      at++;
    }
    return at;
  }

  private int endOfName(char[] chars, int start, int end) {
    int at = start + 1;
    if (chars[start] == '"') {
      while (at < end && chars[at] != '"') {
        at += chars[at] == '\\' ? 2 : 1;
      }
      return Math.min(at + 1, end);
    }
    while (at < end && !isGap(chars[at])) {
      at++;
    }
    return at;
  }

  private boolean isGap(char c) {
    // A comma can be part of any name but a number.
    return names instanceof VertexNames.Numbers ? Characters.isSeparator(c) : Characters.isBlank(c);
  }

  /** Apart, so that Jackson loads only when a name is quoted. */
  private static final class Quoted {
    private static final JsonFactory JSON = new JsonFactory();

    /** Returns the string that JSON text stands for; broken text stands for itself. */
    static String unquote(String json) throws IOException {
      try (JsonParser parser = JSON.createParser(json)) {
        return parser.nextTextValue();
      } catch (JsonProcessingException broken) {
        return json;
      }
    }
  }
}
