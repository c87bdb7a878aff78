package sidestep.strategies.bfs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.LongConsumer;
import sidestep.core.Encoding;
import sidestep.core.Graph;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.strategies.codec.Combinations;

/**
 * The states one move short of a goal: the robot stands beside an empty target, and the obstacles
 * stand anywhere else. Every plan passes through one, and there are fewer of them than goals.
 *
 * <p>On a tree, only the side of a target on which the robot starts counts: it cannot get to
 * another side without standing on that target first.
 */
final class Arrivals {
  private final Puzzle puzzle;
  private final int[] ends; // pairs: the robot's vertex, then the target

  Arrivals(Puzzle puzzle) {
    this.puzzle = puzzle;
    Graph graph = puzzle.graph();
    int[] distance = graph.distancesFrom(puzzle.robot());
    IntList pairs = new IntArrayList();
    for (int target : puzzle.targets()) {
      for (int robot : graph.neighbours(target)) {
        boolean beyond = graph.isTree() && distance[robot] > distance[target];
        if (!beyond && distance[robot] != Graph.UNREACHABLE && !puzzle.isTarget(robot)) {
          pairs.add(robot);
          pairs.add(target);
        }
      }
    }
    ends = pairs.toIntArray();
  }

  /** Returns how many states {@link #forEach} would list, without listing them. */
  long count() {
    return Combinations.count(ends.length / 2, puzzle.vertexCount() - 2, puzzle.obstacleCount());
  }

  void forEach(Encoding encoding, LongConsumer action) {
    for (int i = 0; i < ends.length && puzzle.holeCount() > 0; i += 2) {
      forEach(ends[i], ends[i + 1], encoding, action);
    }
  }

  /** Walks the sets of obstacles or of further holes, whichever are smaller, in colex order. */
  private void forEach(int robot, int target, Encoding encoding, LongConsumer action) {
    boolean placesHoles = puzzle.holeCount() - 1 < puzzle.obstacleCount();
    int size = placesHoles ? puzzle.holeCount() - 1 : puzzle.obstacleCount();
    int[] places = new int[size + 1]; // among the other vertices; the last is a sentinel
    for (int i = 0; i < size; i++) {
      places[i] = i;
    }
    places[size] = puzzle.vertexCount() - 2;
    State state = new State(puzzle);
    do {
      if (placesHoles) {
        state.resetFull(robot);
        state.toggleObstacle(target);
      } else {
        state.reset(robot, 0);
      }
      for (int i = 0; i < size; i++) {
        int vertex = places[i] >= Math.min(robot, target) ? places[i] + 1 : places[i];
        state.toggleObstacle(vertex >= Math.max(robot, target) ? vertex + 1 : vertex);
      }
      action.accept(encoding.encode(state));
    } while (advance(places));
  }

  private static boolean advance(int[] places) {
    for (int i = 0; i + 1 < places.length; i++) {
      if (places[i] + 1 < places[i + 1]) {
        places[i]++;
        return true;
      }
      places[i] = i;
    }
    return false;
  }
}
