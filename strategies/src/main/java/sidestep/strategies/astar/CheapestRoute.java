package sidestep.strategies.astar;

import sidestep.core.Budget;
import sidestep.core.Graph;
import sidestep.core.Puzzle;
import sidestep.core.State;

/**
 * The heuristic: the cost of the robot's cheapest route to a target, at 1 for a step onto a hole
 * and 2 for a step onto an obstacle.
 *
 * <p>It is <em>consistent</em>: no move lowers it by more than 1. An obstacle's move makes one
 * vertex cheaper by 1, and the robot's move is a step of cost 1 on some route. It is 0 on a target,
 * so it never exceeds the moves that remain.
 */
final class CheapestRoute {
  private static final int ARCS_BETWEEN_CHECKS = 1 << 20;

  private final Puzzle puzzle;
  private final Graph graph;
  private final Budget budget;
  private final int[] queue; // a vertex v; or ~v, while v waits for its obstacle to leave
  private final int[] seenIn; // by vertex: the number of the latest search that met it
  private int search;
  private long work;

  CheapestRoute(Puzzle puzzle, Budget budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    graph = puzzle.graph();
    budget.reserve(3L * graph.vertexCount() * Integer.BYTES);
    queue = new int[2 * graph.vertexCount()];
    seenIn = new int[graph.vertexCount()];
  }

  /**
   * Estimates the moves that remain, by a breadth-first search in which a vertex with an obstacle
   * passes through the queue twice. Some path must join the robot to a target.
   */
  int estimate(State state) {
    work += 2L * graph.edgeCount();
    if (work >= ARCS_BETWEEN_CHECKS) {
      work = 0;
      budget.checkpoint();
    }
    int head = 0;
    int tail = 0;
    queue[tail++] = state.robot();
    seenIn[state.robot()] = ++search;
    for (int cost = 0; head < tail; cost++) {
      for (int end = tail; head < end; head++) {
        int v = queue[head];
        if (v < 0) {
          queue[tail++] = ~v;
        } else if (puzzle.isTarget(v)) {
          return cost;
        } else {
          tail = enqueueNeighbours(v, state, tail);
        }
      }
    }
    throw new IllegalArgumentException("no path joins the robot to a target");
  }

  private int enqueueNeighbours(int vertex, State state, int from) {
    int tail = from;
    for (int arc = graph.firstArc(vertex); arc < graph.endArc(vertex); arc++) {
      int next = graph.head(arc);
      if (seenIn[next] != search) {
        seenIn[next] = search;
        queue[tail++] = state.hasObstacle(next) ? ~next : next;
      }
    }
    return tail;
  }
}
