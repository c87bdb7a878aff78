package sidestep.strategies.tree;

import sidestep.core.Budget;

/**
 * Looks one corridor ahead. A robot that is bound to run out of holes there will have to borrow,
 * and the price of its last loan is the least that one more follower is worth.
 */
final class Shortfall {
  private final Route route;
  private final HolesAhead holesAhead;
  private final Corridor corridor;
  private final Distances lenders; // the holes beyond the corridor, measured from its end
  private int stop;
  private int highestDebt;
  private int sideHoles;

  Shortfall(Route route, HolesAhead holesAhead, Budget budget) {
    this.route = route;
    this.holesAhead = holesAhead;
    corridor = new Corridor(route, budget);
    lenders = new Distances(budget);
  }

  /** Prepares for the states that arrive at a stop, which must not be the last. */
  void lookFrom(int stop, int highestDebt) {
    if (stop == this.stop && highestDebt <= this.highestDebt) {
      return; // each opening asks about the first stop
    }
    this.stop = stop;
    this.highestDebt = highestDebt;
    corridor.leadTo(stop + 1);
    sideHoles = route.sideHoleCount(stop);
    holesAhead.measure(stop, stop + 1, highestDebt + corridor.obstacles(), lenders);
  }

  /** Returns moves that one more follower is sure to save a state that already has one. */
  long worthOfAFollower(int debt, int holes) {
    // At best the robot takes every side hole, and gets all its holes ahead.
    int debtLeft = Math.max(0, debt - sideHoles);
    int ahead = holes + Math.max(0, sideHoles - debt);
    int runsOut = corridor.runsOutAt(debtLeft, ahead);
    if (runsOut > corridor.length()) {
      return 0;
    }
    int loans = corridor.debtAfter(debtLeft, ahead);
    if (loans > lenders.size()) {
      return Long.MAX_VALUE;
    }
    // The follower goes forwards to where the last loan would have come back to.
    long loan = lenders.get(loans - 1) + corridor.length() - runsOut;
    return loan - runsOut - Sidestep.CATCH_UP_ON_CREDIT;
  }
}
