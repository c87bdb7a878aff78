package sidestep.strategies.tree;

import static sidestep.strategies.tree.RootedTree.ROOT;

import sidestep.core.Budget;

/**
 * The holes that the robot has yet to pass, which are the ones that can repay a debt.
 *
 * <p>Every path to them leads through the current stop, so their order by depth is their order by
 * distance at every stop. One linked list serves the whole route: holes are unlinked as they are
 * found to be behind.
 */
final class HolesAhead {
  private static final int END = ROOT;

  private final Route route;
  private final int[] next; // the list starts at the root, which is never a hole
  private final Distances nearest;

  HolesAhead(Route route, Budget budget) {
    this.route = route;
    RootedTree tree = route.tree();
    budget.reserve((long) tree.size() * Integer.BYTES);
    next = new int[tree.size()];
    nearest = new Distances(budget);
    int last = ROOT;
    for (int v = ROOT + 1; v < tree.size(); v++) {
      if (tree.isHole(v)) {
        next[last] = v;
        last = v;
      }
    }
  }

  /**
   * Measures the nearest {@code count} holes beyond a stop, or all if there are fewer. The result
   * lasts until the next call, which must not be for an earlier stop.
   */
  Distances nearest(int stop, int count) {
    nearest.clear();
    int last = ROOT;
    while (nearest.size() < count && next[last] != END) {
      int hole = next[last];
      if (route.isBeyond(stop, hole)) {
        nearest.add(route.tree().depth(hole) - route.position(stop));
        last = hole;
      } else {
        next[last] = next[hole];
      }
    }
    return nearest;
  }
}
