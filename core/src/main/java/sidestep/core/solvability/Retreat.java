package sidestep.core.solvability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sidestep.core.Graph;

/**
 * A walk from the robot's start into one of its sides, far enough for that side's holes to get past
 * the robot. When the robot comes back, it can have them ahead of it on any other side.
 */
final class Retreat {
  private final int[] walk;
  private final int holesAhead;

  private Retreat(int[] walk, int holesAhead) {
    this.walk = walk;
    this.holesAhead = holesAhead;
  }

  /** Returns the retreats into two different sides, or fewer if no more are possible. */
  static List<Retreat> from(int start, Graph graph, Blocks blocks) {
    List<Retreat> retreats = new ArrayList<>();
    for (int arc = graph.firstArc(start); arc < graph.endArc(start) && retreats.size() < 2; arc++) {
      int first = graph.head(arc);
      if (blocks.entry(first) == first && blocks.holesOnSideOf(first) > 0) { // once for each side
        Retreat retreat = through(start, first, graph, blocks);
        if (retreat != null) {
          retreats.add(retreat);
        }
      }
    }
    return retreats;
  }

  private static @Nullable Retreat through(int start, int first, Graph graph, Blocks blocks) {
    int holes = blocks.holesAround(start);
    int holesThere = blocks.holesOnSideOf(first);
    boolean junction = graph.degree(start) > 2;
    if (!blocks.isBridge(start, first) || (junction && holesThere < holes)) {
      return new Retreat(new int[] {first}, holes - 1);
    }
    // Along the corridor and one step past the junction at its end, for a hole a step.
    int[] walk = new int[holesThere];
    walk[0] = first;
    for (int steps = 1; steps < holesThere; steps++) { // with a hole beyond v, it is no dead end
      int v = walk[steps - 1];
      int previous = steps == 1 ? start : walk[steps - 2];
      int onward = graph.head(graph.firstArc(v));
      walk[steps] = onward != previous ? onward : graph.head(graph.firstArc(v) + 1);
      if (graph.degree(v) > 2) {
        int left = holes - 1 - steps;
        return new Retreat(Arrays.copyOf(walk, steps + 1), junction && left > 0 ? holes - 1 : left);
      }
    }
    return null;
  }

  /** Returns the vertices that the robot steps on, without its start. */
  int[] walk() {
    return walk;
  }

  /** Returns the most holes that the robot can have ahead when it is back on its start. */
  int holesAhead() {
    return holesAhead;
  }
}
