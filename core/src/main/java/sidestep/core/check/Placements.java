package sidestep.core.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sidestep.core.Graph;
import sidestep.core.Puzzle;

/**
 * Every placement of the robot and the obstacles on a small graph, with its right answer.
 *
 * <p>Moves can be undone, so one breadth-first search from all goal states at once answers all
 * {@code n * 2^(n-1)} placements, in about the time that one of them would take.
 *
 * <pre>{@code
 * for (Graph tree : SmallGraphs.trees(8, seed)) Placements.all(tree).forEach(known -> ...);
 * }</pre>
 */
public final class Placements {
  /** The most vertices that the graph may have. */
  public static final int MAX_VERTICES = 20;

  private final Graph graph;
  private final int vertexCount;
  private final BitSet targets = new BitSet();
  private final int[] distance; // of each state, which is robot << vertexCount | obstacle mask

  private Placements(Graph graph, int... targets) {
    if (graph.vertexCount() > MAX_VERTICES) {
      throw new IllegalArgumentException("the limit is " + MAX_VERTICES + " vertices");
    }
    this.graph = graph;
    vertexCount = graph.vertexCount();
    Arrays.stream(targets).forEach(this.targets::set);
    distance = new int[vertexCount * (1 << vertexCount)];
    searchFromGoals();
  }

  /** Answers every placement on a graph with these targets. */
  public static Placements towards(Graph graph, int... targets) {
    return new Placements(graph, targets);
  }

  /** Returns every placement of the robot, the obstacles and one target. */
  public static Stream<KnownPuzzle> all(Graph graph) {
    return IntStream.range(0, graph.vertexCount())
        .boxed()
        .flatMap(target -> towards(graph, target).puzzles());
  }

  /** Returns every placement, those with the robot on a target included. */
  public Stream<KnownPuzzle> puzzles() {
    return states().mapToObj(state -> new KnownPuzzle(puzzle(state), distance[state]));
  }

  /**
   * Returns the answer to one placement, or {@link Reference#NO_PLAN}.
   *
   * @param obstacleMask vertex {@code v} as bit {@code v}, without the robot's
   */
  public int fewestMoves(int robot, int obstacleMask) {
    return distance[robot << vertexCount | obstacleMask];
  }

  private void searchFromGoals() {
    Arrays.fill(distance, Reference.NO_PLAN);
    int[] goals = states().filter(state -> targets.get(robot(state))).toArray();
    int[] queue = Arrays.copyOf(goals, distance.length / 2);
    int tail = goals.length;
    for (int goal : goals) {
      distance[goal] = 0;
    }
    int[] ends = graph.edgeEnds();
    for (int head = 0; head < tail; head++) {
      int state = queue[head];
      for (int end = 0; end < ends.length; end++) {
        int next = after(state, ends[end], ends[end ^ 1]);
        if (distance[next] == Reference.NO_PLAN) {
          distance[next] = distance[state] + 1;
          queue[tail++] = next;
        }
      }
    }
  }

  /** Returns the state after a move, or the same state if the move is illegal. */
  private int after(int state, int from, int to) {
    int occupied = obstacles(state) | 1 << robot(state);
    if ((occupied >> from & 1) == 0 || (occupied >> to & 1) == 1) {
      return state;
    }
    return from == robot(state)
        ? to << vertexCount | obstacles(state)
        : state ^ (1 << from) ^ (1 << to);
  }

  private IntStream states() {
    return IntStream.range(0, distance.length)
        .filter(state -> (obstacles(state) >> robot(state) & 1) == 0);
  }

  private Puzzle puzzle(int state) {
    return Puzzle.of(graph, robot(state), BitSet.valueOf(new long[] {obstacles(state)}), targets);
  }

  private int robot(int state) {
    return state >> vertexCount;
  }

  private int obstacles(int state) {
    return state & ((1 << vertexCount) - 1);
  }
}
