package sidestep.core;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A graph with one robot, some identical obstacles and at least one target. Immutable, and valid by
 * construction.
 *
 * <p>A vertex with neither the robot nor an obstacle is a <em>hole</em>. A <em>move</em> slides the
 * robot or an obstacle along an edge into a hole. An obstacle may start on a target.
 */
public final class Puzzle {
  private final Graph graph;
  private final int robot;
  private final BitSet obstacles;
  private final BitSet targets;
  private final int obstacleCount;
  private final VertexNames names;
  private final @Nullable String title;

  private Puzzle(
      Graph graph,
      int robot,
      BitSet obstacles,
      BitSet targets,
      VertexNames names,
      @Nullable String title) {
    this.graph = graph;
    this.robot = robot;
    this.obstacles = obstacles;
    this.targets = targets;
    this.obstacleCount = obstacles.cardinality();
    this.names = names;
    this.title = title;
  }

  /**
   * Builds a puzzle whose vertices are named {@code 1..n}.
   *
   * @throws IllegalArgumentException if a vertex is out of range, an obstacle is on the robot, or
   *     there is no target
   */
  public static Puzzle of(Graph graph, int robot, BitSet obstacles, BitSet targets) {
    int n = graph.vertexCount();
    if (robot < 0 || robot >= n || obstacles.length() > n || targets.length() > n) {
      throw new IllegalArgumentException("the robot, obstacles and targets lie in 0.." + (n - 1));
    }
    if (obstacles.get(robot)) {
      throw new IllegalArgumentException("an obstacle is on the robot");
    }
    if (targets.isEmpty()) {
      throw new IllegalArgumentException("there is no target");
    }
    return new Puzzle(
        graph,
        robot,
        (BitSet) obstacles.clone(),
        (BitSet) targets.clone(),
        new VertexNames.Numbers(1, n),
        null);
  }

  /** Like {@link #of(Graph, int, BitSet, BitSet)}, from lists of distinct vertices. */
  public static Puzzle of(Graph graph, int robot, int[] obstacles, int... targets) {
    return of(graph, robot, setOf(obstacles, graph), setOf(targets, graph));
  }

  /** Starts a puzzle whose vertices are given by name. */
  public static PuzzleBuilder builder() {
    return new PuzzleBuilder();
  }

  /** Returns this puzzle with other vertex names. */
  public Puzzle withNames(VertexNames names) {
    if (names.count() != vertexCount()) {
      throw new IllegalArgumentException(
          names.count() + " names for " + vertexCount() + " vertices");
    }
    return new Puzzle(graph, robot, obstacles, targets, names, title);
  }

  /** Returns this puzzle with a title. */
  public Puzzle withTitle(String title) {
    return new Puzzle(graph, robot, obstacles, targets, names, title);
  }

  /** Returns the graph. */
  public Graph graph() {
    return graph;
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return graph.vertexCount();
  }

  /** Returns the vertex on which the robot starts. */
  public int robot() {
    return robot;
  }

  /** Returns whether an obstacle starts on a vertex. */
  public boolean hasObstacle(int vertex) {
    return obstacles.get(vertex);
  }

  /** Returns whether a vertex starts empty. */
  public boolean isHole(int vertex) {
    return vertex != robot && !obstacles.get(vertex);
  }

  /** Returns whether the robot may end on a vertex. */
  public boolean isTarget(int vertex) {
    return targets.get(vertex);
  }

  /** Returns the number of obstacles. */
  public int obstacleCount() {
    return obstacleCount;
  }

  /** Returns the number of holes. */
  public int holeCount() {
    return vertexCount() - 1 - obstacleCount;
  }

  /** Returns the obstacles' vertices, increasing, in a new array. */
  public int[] obstacles() {
    return members(obstacles);
  }

  /** Returns the obstacles' vertices in a new set. */
  public BitSet obstacleSet() {
    return (BitSet) obstacles.clone();
  }

  /** Returns the holes, increasing, in a new array. */
  public int[] holes() {
    BitSet holes = obstacleSet();
    holes.set(robot);
    holes.flip(0, vertexCount());
    return members(holes);
  }

  /** Returns the targets, increasing, in a new array. */
  public int[] targets() {
    return members(targets);
  }

  /** Returns what the user calls the vertices. */
  public VertexNames names() {
    return names;
  }

  /** Returns what the user calls the puzzle. */
  public Optional<String> title() {
    return Optional.ofNullable(title);
  }

  /** Describes the whole puzzle, with vertices counted from 0. Meant for test failures. */
  @Override
  public String toString() {
    return "Puzzle[vertices="
        + vertexCount()
        + ", edges="
        + Arrays.toString(graph.edgeEnds())
        + ", robot="
        + robot
        + ", obstacles="
        + obstacles
        + ", targets="
        + targets
        + "]";
  }

  static int[] members(BitSet set) {
    int[] members = new int[set.cardinality()];
    for (int i = 0, v = -1; i < members.length; i++) {
      v = set.nextSetBit(v + 1);
      members[i] = v;
    }
    return members;
  }

  private static BitSet setOf(int[] vertices, Graph graph) {
    BitSet set = new BitSet();
    for (int v : vertices) {
      if (v < 0 || v >= graph.vertexCount() || set.get(v)) {
        throw new IllegalArgumentException("vertex " + v + " is out of range or repeated");
      }
      set.set(v);
    }
    return set;
  }
}
