package sidestep.benchmarks.files;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Writes comma-separated rows in which text stays text, also when a spreadsheet opens them. */
public final class CsvWriter {
  private final Writer out;

  /** Writes to {@code out}, which the caller closes. */
  public CsvWriter(Writer out) {
    this.out = out;
  }

  /**
   * Writes one row. Null is an empty cell, a {@link Number} is a number, and anything else is text.
   * Text that a spreadsheet would run as a formula gets a leading apostrophe.
   */
  public void row(@Nullable Object... cells) throws IOException {
    for (int i = 0; i < cells.length; i++) {
      if (i > 0) {
        out.write(',');
      }
      out.write(format(cells[i]));
    }
    out.write('\n');
  }

  private static String format(@Nullable Object cell) {
    if (cell == null) {
      return "";
    }
    if (cell instanceof Double real) {
      return Double.isFinite(real)
          ? BigDecimal.valueOf(real).stripTrailingZeros().toPlainString()
          : "";
    }
    String text = cell.toString();
    if (cell instanceof Number || text.isEmpty()) {
      return text;
    }
    String visible = text.stripLeading();
    if (text.charAt(0) < ' ' || (!visible.isEmpty() && "=+-@".indexOf(visible.charAt(0)) >= 0)) {
      text = "'" + text;
    }
    // Some locales' spreadsheets split at semicolons or tabs.
    boolean plain = text.chars().noneMatch(c -> c == ',' || c == '"' || c == ';' || c < ' ');
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }
}
