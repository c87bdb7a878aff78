package sidestep.strategies.window;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import sidestep.core.Budget;
import sidestep.core.Plan;

/**
 * Turns a robot walk into the shortest plan that follows it, by playing out its {@link HoleFlow}.
 */
final class Realisation {
  private final Terrain terrain;
  private final Budget budget;
  private final Plan.Builder plan = new Plan.Builder();
  private final boolean[] empty;
  private final boolean[] flowing; // empty, and a part of the flow; other holes pass for obstacles

  private Realisation(Terrain terrain, Budget budget) {
    this.budget = budget;
    this.terrain = terrain;
    empty = terrain.startsEmpty.clone();
    flowing = new boolean[terrain.size()];
  }

  /** Returns a shortest plan in which the robot makes exactly this walk, if there is one. */
  static Optional<Plan> of(int[] walk, Terrain terrain, Budget budget) {
    HoleFlow flow = new HoleFlow(terrain, walk, budget);
    Optional<Plan> plan =
        flow.solve()
            ? Optional.of(new Realisation(terrain, budget).play(walk, flow))
            : Optional.empty();
    budget.release(flow.bytes());
    return plan;
  }

  private Plan play(int[] walk, HoleFlow flow) {
    for (int v = 0; v < terrain.size(); v++) {
      flowing[v] = flow.uses(v, 0);
    }
    IntArrayList[] crossings = flow.crossingsByPhase();
    for (int phase = 0; phase < crossings.length; phase++) {
      if (phase > 0) {
        flowing[walk[phase - 1]] = flow.uses(walk[phase - 1], phase);
      }
      cross(crossings[phase]);
      move(walk[phase], walk[phase + 1]);
      flowing[walk[phase + 1]] = false;
    }
    return plan.build();
  }

  /**
   * A cheapest flow has no cycle, so while crossings remain, one leads from a hole to a filled
   * vertex.
   */
  private void cross(IntArrayList crossings) {
    int[] pairs = crossings.elements();
    int size = crossings.size();
    for (int i = 0; size > 0; i -= 2) {
      if (i <= 0) {
        i = size; // the flow lists a trip from its end, so a backward sweep plays most of it
        budget.checkpoint();
      }
      int from = pairs[i - 2];
      int to = pairs[i - 1];
      if (flowing[from] && !flowing[to]) {
        flowing[from] = false;
        flowing[to] = true;
        if (!empty[to]) {
          move(to, from);
        }
        size -= 2;
        pairs[i - 2] = pairs[size];
        pairs[i - 1] = pairs[size + 1];
      }
    }
  }

  private void move(int from, int to) {
    empty[from] = true;
    empty[to] = false;
    plan.add(terrain.original(from), terrain.original(to));
  }
}
