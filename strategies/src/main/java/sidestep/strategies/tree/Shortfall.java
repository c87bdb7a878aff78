package sidestep.strategies.tree;

import sidestep.core.Budget;

/**
 * Looks through the corridor after a stop. A robot that is bound to be in debt at the end of it has
 * a last and dearest loan to pay, and any hole that saves that loan for less is worth taking.
 *
 * <p>Both tests assume the best case, in which the robot gets all its holes ahead. One that does
 * not has more debt, and gains all the more.
 */
final class Shortfall {
  private final Route route;
  private final HolesAhead holesAhead;
  private final Corridor corridor;
  private final Distances sideHoles;
  private final Distances lenders; // the holes beyond the corridor, measured from its end
  private int stop;
  private int highestDebt;

  Shortfall(Route route, HolesAhead holesAhead, Budget budget) {
    this.route = route;
    this.holesAhead = holesAhead;
    corridor = new Corridor(route, budget);
    sideHoles = new Distances(budget);
    lenders = new Distances(budget);
  }

  /** Prepares for the states at a stop between the two ends. */
  void lookFrom(int stop, int highestDebt) {
    if (stop == this.stop && highestDebt <= this.highestDebt) {
      return;
    }
    this.stop = stop;
    this.highestDebt = highestDebt;
    corridor.leadTo(stop + 1);
    int mostLoans = highestDebt + corridor.obstacles();
    route.measureSideHoles(stop, mostLoans, sideHoles);
    holesAhead.measure(stop, stop + 1, mostLoans, lenders);
  }

  /** Returns whether a state with a follower is sure to gain from another at some distance. */
  boolean wantsFollower(int debt, int holes, long distance) {
    // If it sends a dearer side hole ahead, the follower can catch up and take that one's place.
    int cheaper = sideHoles.countWithin(distance + Sidestep.CATCH_UP);
    int used = Math.min(sideHoles.size(), Math.max(debt + 1, cheaper));
    int debtLeft = Math.max(0, debt - used);
    int ahead = holes + Math.max(0, used - debt);
    return pays(distance + Sidestep.CATCH_UP_ON_CREDIT, debtLeft, ahead, debtLeft, ahead + 1);
  }

  /** Returns whether a state is sure to gain from the next side hole, after some that it uses. */
  boolean wantsSideHole(int debt, int holes, int used, long distance) {
    int ahead = holes + Math.max(0, used - debt);
    return used < debt
        ? pays(distance, debt - used, ahead, debt - used - 1, ahead)
        : pays(distance, 0, ahead, 0, ahead + 1);
  }

  /** Returns whether setting out with one more hole saves a loan, and more moves than its price. */
  private boolean pays(long price, int debt, int ahead, int betterDebt, int betterAhead) {
    int loans = corridor.debtAfter(debt, ahead);
    if (loans == corridor.debtAfter(betterDebt, betterAhead)) {
      return false;
    }
    long saved = corridor.cost(debt, ahead) - corridor.cost(betterDebt, betterAhead);
    return loans > lenders.size() || price < saved + lenders.get(loans - 1);
  }
}
