package sidestep.strategies.solvability;

import java.util.Arrays;
import sidestep.core.Graph;
import sidestep.core.Puzzle;

/**
 * Splits the graph at a vertex of the robot's path, and keeps count of the holes ahead of it.
 *
 * <p>Every vertex belongs with its nearest vertex of the path, and is <em>ahead</em> if that one
 * comes after the divide. Where the path passes from one block to another, those are exactly the
 * vertices that a robot on the divide cuts off on the target's side.
 */
final class Divide {
  private static final int OUTSIDE = -1;

  private final int[] place; // by vertex: the index of the nearest vertex of the path
  private final int[] holesAt; // by index in the path
  private int index = -1;
  private int holesAhead;

  /** Starts before the first vertex of a path, with everything ahead. */
  Divide(Puzzle puzzle, int[] path) {
    Graph graph = puzzle.graph();
    place = new int[graph.vertexCount()];
    holesAt = new int[path.length];
    Arrays.fill(place, OUTSIDE);
    for (int i = 0; i < path.length; i++) {
      place[path[i]] = i;
    }
    int[] queue = Arrays.copyOf(path, graph.vertexCount());
    int tail = path.length;
    for (int next = 0; next < tail; next++) {
      int v = queue[next];
      if (puzzle.isHole(v)) {
        holesAt[place[v]]++;
        holesAhead++;
      }
      for (int arc = graph.firstArc(v); arc < graph.endArc(v); arc++) {
        if (place[graph.head(arc)] == OUTSIDE) {
          place[graph.head(arc)] = place[v];
          queue[tail++] = graph.head(arc);
        }
      }
    }
  }

  /** Moves the divide forward to an index of the path. */
  void advanceTo(int later) {
    while (index < later) {
      holesAhead -= holesAt[++index];
    }
  }

  boolean isAhead(int vertex) {
    return place[vertex] > index;
  }

  int holesAhead() {
    return holesAhead;
  }

  void holeMoved(int from, int to) {
    holesAt[place[from]]--;
    holesAt[place[to]]++;
    holesAhead += (isAhead(to) ? 1 : 0) - (isAhead(from) ? 1 : 0);
  }
}
