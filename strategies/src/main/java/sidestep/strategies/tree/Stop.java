package sidestep.strategies.tree;

import static sidestep.strategies.tree.Sidestep.INTO_PATH_HOLE;
import static sidestep.strategies.tree.Sidestep.INTO_SIDE_HOLE;
import static sidestep.strategies.tree.Sidestep.NONE;

import sidestep.core.Budget;

/**
 * The choices at a stop between the two ends: whether to {@link Sidestep}, and how many of the
 * nearest side holes to use. Side holes repay the debt first, and then travel ahead.
 */
final class Stop {
  /** Up to this many side holes, trying every count is quicker than narrowing them down. */
  private static final int FEW = 3;

  private final Route route;
  private final Crossing crossing;
  private final History history;
  private final Budget budget;
  private final Distances sideHoles;
  private final SideHoleRange range;
  private int stop;

  Stop(Route route, Crossing crossing, History history, Budget budget) {
    this.route = route;
    this.crossing = crossing;
    this.history = history;
    this.budget = budget;
    sideHoles = new Distances(budget);
    range = new SideHoleRange(sideHoles);
  }

  /** Sends every useful continuation of the live states into the crossing. */
  void tryAll(int stop, States live) {
    this.stop = stop;
    // The last state has the highest debt. One more hole may be stepped into.
    int useful = live.debt(live.size() - 1) + crossing.mostToSetOutWith() + 1;
    sideHoles.clear();
    for (int rank = 0; rank < Math.min(useful, route.sideHoleCount(stop)); rank++) {
      sideHoles.add(route.sideHoleDistance(stop, rank));
    }
    range.reset();
    for (int state = 0; state < live.size(); state++) {
      budget.expand(0);
      if (sideHoles.size() > FEW) {
        range.narrowFor(live, state);
      }
      walkPast(live, state);
      if (live.behind(state) > 0) {
        sidestep(live, state);
      }
    }
  }

  private void walkPast(States live, int state) {
    int debt = live.debt(state);
    int most = Math.min(range.most(), debt + crossing.mostToSetOutWith() - live.holes(state));
    for (int used = range.fewest(); used <= most; used++) {
      int repaid = Math.min(debt, used);
      crossing.walkOn(
          debt - repaid,
          live.ahead(state) + used - repaid,
          live.behind(state),
          live.cost(state) + sideHoles.total(used),
          history.decide(live.history(state), stop, NONE, used, 0));
    }
  }

  /**
   * A sidestep puts all the holes ahead, so of the states with one debt and count of holes only the
   * first, which is cheapest, need try it. If that one has to borrow for it, the second tries too.
   */
  private void sidestep(States live, int state) {
    int debt = live.debt(state);
    int holes = live.holes(state);
    boolean cheapest = !live.has(state - 1, debt, holes);
    int most = Math.min(range.most(), debt + crossing.mostToSetOutWith() - holes + 1);
    if (cheapest) {
      // The hole stops one short of the path, and the robot moves twice.
      for (int used = Math.max(1, range.fewest()); used <= most; used++) {
        overtake(live, state, INTO_SIDE_HOLE, used, debt, holes, used - 1, 1);
      }
    }
    if (cheapest || live.ahead(state - 1) == 0) {
      int borrowed = live.ahead(state) == 0 ? 1 : 0;
      // Stepping into a side hole is cheaper, unless all the side holes go to repay the debt.
      most = Math.min(most, borrowed == 1 ? 0 : debt);
      for (int used = range.fewest(); used <= most; used++) {
        int ahead = holes + borrowed - 1;
        overtake(live, state, INTO_PATH_HOLE, used, debt + borrowed, ahead, used, Sidestep.COST);
      }
    }
  }

  private void overtake(
      States live, int state, Sidestep how, int used, int debt, int ahead, int supply, int fee) {
    int repaid = Math.min(debt, supply);
    crossing.walkOnFromSidestep(
        debt - repaid,
        ahead + supply - repaid,
        live.cost(state) + sideHoles.total(used) + fee,
        history.decide(live.history(state), stop, how, used, live.behind(state)));
  }
}
