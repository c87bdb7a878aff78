package sidestep.core;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What the user calls the vertices {@code 0..n-1}. Searches never look at names. */
public sealed interface VertexNames {
  /** The result of looking up a name that no vertex has. */
  int ABSENT = -1;

  /** Returns the number of vertices. */
  int count();

  /** Returns the name of a vertex. */
  String name(int vertex);

  /** Returns the vertex with this name, or {@link #ABSENT}. */
  int vertex(CharSequence name);

  /** Returns the value of up to nine decimal digits, or a negative number for any other text. */
  private static int number(CharSequence text, int from, int until) {
    int value = until > from && until - from <= 9 ? 0 : -1;
    for (int i = from; i < until && value >= 0; i++) {
      char digit = text.charAt(i);
      value = digit >= '0' && digit <= '9' ? 10 * value + digit - '0' : -1;
    }
    return value;
  }

  /**
   * Consecutive numbers.
   *
   * @param first the name of vertex 0
   * @param count the number of vertices
   */
  record Numbers(int first, int count) implements VertexNames {
    /** Refuses names that are negative or longer than nine digits. */
    public Numbers {
      if (first < 0 || count > 1_000_000_000 - first) {
        throw new IllegalArgumentException("vertex numbers lie in 0..999999999");
      }
    }

    @Override
    public String name(int vertex) {
      return Integer.toString(first + vertex);
    }

    @Override
    public int vertex(CharSequence name) {
      int number = number(name, 0, name.length());
      return number >= first && number - first < count ? number - first : ABSENT;
    }
  }

  /** The floor cells of a grid in reading order, named {@code row,column} from {@code 1,1}. */
  final class Cells implements VertexNames {
    private final int rows;
    private final int columns;
    private final int[] cells; // row * columns + column of each vertex, increasing

    /**
     * Names the cells whose bit, {@code row * columns + column} from 0, is set in {@code floor}.
     */
    public Cells(int rows, int columns, BitSet floor) {
      if (floor.length() > (long) rows * columns) {
        throw new IllegalArgumentException("a floor cell lies outside the grid");
      }
      this.rows = rows;
      this.columns = columns;
      this.cells = Puzzle.members(floor);
    }

    /** Returns the height of the grid, walls included. */
    public int rows() {
      return rows;
    }

    /** Returns the width of the grid, walls included. */
    public int columns() {
      return columns;
    }

    /** Returns a vertex's row, from 0. */
    public int row(int vertex) {
      return cells[vertex] / columns;
    }

    /** Returns a vertex's column, from 0. */
    public int column(int vertex) {
      return cells[vertex] % columns;
    }

    /** Returns the vertex at a row and column counted from 0, or {@link #ABSENT}. */
    public int vertexAt(int row, int column) {
      boolean inside = row >= 0 && row < rows && column >= 0 && column < columns;
      return inside ? Math.max(ABSENT, Arrays.binarySearch(cells, row * columns + column)) : ABSENT;
    }

    /** Builds the graph that joins each floor cell to its four neighbours. */
    public Graph graph() {
      int[] ends = new int[4 * cells.length];
      int size = 0;
      int below = 0;
      for (int v = 0; v < cells.length; v++) {
        if (v + 1 < cells.length && cells[v + 1] == cells[v] + 1 && column(v + 1) > 0) {
          ends[size++] = v;
          ends[size++] = v + 1;
        }
        while (below < cells.length && cells[below] < cells[v] + columns) {
          below++;
        }
        if (below < cells.length && cells[below] == cells[v] + columns) {
          ends[size++] = v;
          ends[size++] = below;
        }
      }
      return Graph.of(cells.length, Arrays.copyOf(ends, size));
    }

    @Override
    public int count() {
      return cells.length;
    }

    @Override
    public String name(int vertex) {
      return (row(vertex) + 1) + "," + (column(vertex) + 1);
    }

    @Override
    public int vertex(CharSequence name) {
      int comma = 0;
      while (comma < name.length() && name.charAt(comma) != ',') {
        comma++;
      }
      return vertexAt(number(name, 0, comma) - 1, number(name, comma + 1, name.length()) - 1);
    }
  }

  /** Any distinct strings. */
  final class Labels implements VertexNames {
    private final NameIndex index;

    /** Names vertex {@code v} by element {@code v} of a list without repeats. */
    public Labels(List<String> labels) {
      this(new NameIndex());
      for (String label : labels) {
        int next = index.size();
        if (index.add(label) != next) {
          throw new IllegalArgumentException("two vertices are named " + label);
        }
      }
    }

    Labels(NameIndex index) {
      this.index = index;
    }

    @Override
    public int count() {
      return index.size();
    }

    @Override
    public String name(int vertex) {
      return index.name(vertex);
    }

    @Override
    public int vertex(CharSequence name) {
      return index.find(name);
    }
  }
}
