package sidestep.core;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Builds a puzzle from named vertices. Give the graph first: placing something on a name that no
 * edge or vertex has introduced is an error, since a typo would change the puzzle.
 *
 * <p>Every method throws {@link IllegalArgumentException}, with a message fit for users, on what
 * cannot be part of a puzzle.
 */
public final class PuzzleBuilder {
  private final NameIndex vertices = new NameIndex();
  private final IntArrayList ends = new IntArrayList();
  private final BitSet obstacles = new BitSet();
  private final BitSet targets = new BitSet();
  private int robot = VertexNames.ABSENT;

  PuzzleBuilder() {}

  /** Adds a vertex, unless it is there already. */
  public PuzzleBuilder vertex(String name) {
    introduce(name);
    return this;
  }

  /** Adds an edge and its ends, unless they are there already. */
  public PuzzleBuilder edge(String one, String other) {
    if (one.equals(other)) {
      throw new IllegalArgumentException("an edge joins \"" + one + "\" to itself");
    }
    ends.add(introduce(one));
    ends.add(introduce(other));
    return this;
  }

  /** Places the robot. */
  public PuzzleBuilder robot(String name) {
    robot = vacant(name, "robot");
    return this;
  }

  /** Places obstacles. */
  public PuzzleBuilder obstacles(String... names) {
    for (String name : names) {
      obstacles.set(vacant(name, "obstacle"));
    }
    return this;
  }

  /** Marks targets. */
  public PuzzleBuilder targets(String... names) {
    for (String name : names) {
      targets.set(known(name, "target"));
    }
    return this;
  }

  /** Returns the puzzle. Vertices are numbered in the order in which they were introduced. */
  public Puzzle build() {
    if (robot == VertexNames.ABSENT) {
      throw new IllegalArgumentException("there is no robot");
    }
    return Puzzle.of(Graph.of(vertices.size(), ends.toIntArray()), robot, obstacles, targets)
        .withNames(new VertexNames.Labels(vertices.copy()));
  }

  private int introduce(String name) {
    int vertex = vertices.add(name);
    if (vertex >= Graph.MAX_VERTICES) {
      throw new IllegalArgumentException("the limit is " + Graph.MAX_VERTICES + " vertices");
    }
    return vertex;
  }

  private int known(String name, String role) {
    int vertex = vertices.find(name);
    if (vertex == VertexNames.ABSENT) {
      throw new IllegalArgumentException(
          "the " + role + " \"" + name + "\" is in neither the edges nor the vertices");
    }
    return vertex;
  }

  private int vacant(String name, String role) {
    int vertex = known(name, role);
    if (vertex == robot || obstacles.get(vertex)) {
      String occupant = vertex == robot ? "the robot" : "an obstacle";
      throw new IllegalArgumentException("\"" + name + "\" already holds " + occupant);
    }
    return vertex;
  }
}
