package sidestep.core.format;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import sidestep.core.Graph;
import sidestep.core.Puzzle;
import sidestep.core.VertexNames;

/** Rows of cells, with blank lines between puzzles. */
final class GridParser implements PuzzleParser {
  private final TextCursor text;

  GridParser(TextCursor text) {
    this.text = text;
  }

  static String unknownCell(char c) {
    return Characters.quote(String.valueOf(c)) + " is not a grid cell (R o . # T X)";
  }

  @Override
  public @Nullable Puzzle next(int caseNumber) throws IOException {
    Grid grid = new Grid(caseNumber);
    while (text.peek() != TextCursor.END) {
      if (!grid.readRow() && grid.rows > 0) {
        break;
      }
    }
    return grid.rows == 0 ? null : grid.puzzle();
  }

  /** One puzzle's rows so far. */
  private final class Grid {
    private final int caseNumber;
    private final BitSet floor = new BitSet(); // by cell
    private final BitSet obstacles = new BitSet(); // by vertex, as are the next two
    private final BitSet targets = new BitSet();
    private int robot = VertexNames.ABSENT;
    private int cells;
    private int vertices;
    private int rows;
    private int columns;
    private int firstLine;
    private int indent;
    private int spacing = -1; // separators between two cells, 0 or 1, once two have been seen
    private int column; // of the character being read, from 1

    Grid(int caseNumber) {
      this.caseNumber = caseNumber;
    }

    /** Takes a line. Returns whether it held any cell. */
    boolean readRow() throws IOException {
      int width = 0;
      int gap = 0;
      int end = 0;
      for (column = 1; !text.atLineEnd(); text.advance(), column++) {
        char c = (char) text.peek();
        if (Characters.isSeparator(c)) {
          gap++;
          continue;
        }
        if (!Characters.isCell(c)) {
          throw fault(text.line(), column, unknownCell(c));
        }
        if (rows > 0 && width == columns) {
          throw fault(
              text.line(), column, "this row is longer than the first, of " + columns + " cells");
        }
        checkGap(gap, width == 0);
        place(c);
        width++;
        gap = 0;
        end = column;
      }
      if (width > 0) {
        endRow(width, end + 1);
      }
      text.skipLine();
      return width > 0;
    }

    // A stray blank may stand for floor, and skipping it would move every later cell.
    private void checkGap(int gap, boolean leading) throws InputException {
      if (leading) {
        indent = rows == 0 ? gap : indent;
        if (gap != indent) {
          throw fault(
              text.line(), column, "this row is not indented like the first; write floor as '.'");
        }
        return;
      }
      spacing = spacing < 0 ? Math.min(gap, 1) : spacing;
      if (gap != spacing) {
        throw fault(
            text.line(),
            column - gap,
            "cells must touch, or have one space, tab or comma between every two; write floor as '.'");
      }
    }

    private void place(char c) throws InputException {
      if (cells == Graph.MAX_VERTICES) {
        throw fault(text.line(), column, "the limit is " + Graph.MAX_VERTICES + " cells");
      }
      switch (c) {
        case 'R', 'r' -> {
          if (robot != VertexNames.ABSENT) {
            throw fault(text.line(), column, "a second robot");
          }
          robot = vertices;
        }
        case 'O', 'o' -> obstacles.set(vertices);
        case 'T', 't' -> targets.set(vertices);
        case 'X', 'x' -> {
          obstacles.set(vertices);
          targets.set(vertices);
        }
        default -> {}
      }
      if (c != '#') {
        floor.set(cells);
        vertices++;
      }
      cells++;
    }

    private void endRow(int width, int endColumn) throws InputException {
      if (rows++ == 0) {
        columns = width;
        firstLine = text.line();
      } else if (width < columns) {
        throw fault(
            text.line(), endColumn, "this row has " + width + " cells, the first has " + columns);
      }
    }

    Puzzle puzzle() throws InputException {
      if (robot == VertexNames.ABSENT || targets.isEmpty()) {
        String missing = robot == VertexNames.ABSENT ? "robot (R)" : "target (T or X)";
        throw fault(firstLine, indent + 1, "the grid that starts here has no " + missing);
      }
      VertexNames.Cells names = new VertexNames.Cells(rows, columns, floor);
      return Puzzle.of(names.graph(), robot, obstacles, targets).withNames(names);
    }

    private InputException fault(int line, int at, String cause) {
      return new InputException(text.locate(line + ":" + at, "case " + caseNumber + ": " + cause));
    }
  }
}
