package sidestep.strategies.tree;

import sidestep.core.Budget;

/**
 * Takes the states that leave a stop through the corridor, and collects them at the next stop.
 *
 * <p>The one choice on the way is which of the holes left behind become followers. They are always
 * the latest ones, since those are nearest. So a robot that has a follower gains another with each
 * step, and one that sets out <em>alone</em> picks the step at which to start collecting.
 */
final class Crossing {
  /** Up to this many choices of followers, trying all is quicker than narrowing them down. */
  private static final int FEW = 4;

  private static final int[] NO_TAIL = {};

  private final Route route;
  private final Budget budget;
  private final Corridor corridor;
  private final Ration ration;
  private final Sieve sieve;
  private final Distances leftBehind; // from the next stop, the holes that could follow
  private final FollowerFloor floor;
  private final States alone; // have crossed, and have yet to choose their followers
  private final States bestAlone;
  private final States arrivals;
  private final States survivors;
  private int stop;
  private int thinOutAt = 1 << 10;

  Crossing(Route route, HolesAhead holesAhead, Budget budget) {
    this.route = route;
    this.budget = budget;
    corridor = new Corridor(route, budget);
    ration = new Ration(route, budget);
    sieve = new Sieve(holesAhead, ration, budget);
    leftBehind = new Distances(budget);
    alone = new States(budget);
    bestAlone = new States(budget);
    arrivals = new States(budget);
    survivors = new States(budget);
    floor = new FollowerFloor(bestAlone, leftBehind, new Shortfall(route, holesAhead, budget));
  }

  /** Starts on the corridor that ends at a stop. */
  void headFor(int stop) {
    this.stop = stop;
    corridor.leadTo(stop);
    arrivals.clear();
  }

  Corridor corridor() {
    return corridor;
  }

  /** Returns the most holes, beyond its debt, that the robot of a shortest plan sets out with. */
  int mostToSetOutWith() {
    return corridor.obstacles() + ration.most(stop, 0);
  }

  /** Sends a state through the corridor. */
  void walkOn(int debt, int ahead, int behind, long cost, int history) {
    cross(debt, ahead, behind, cost, history, behind == 0);
  }

  /** Sends on a state that has just sidestepped. The hole in the branch may follow, or stay. */
  void walkOnFromSidestep(int debt, int ahead, long cost, int history) {
    cross(debt, ahead, 1, cost, history, true);
  }

  private void cross(int debt, int ahead, int behind, long cost, int history, boolean mayBeAlone) {
    int debtAfter = corridor.debtAfter(debt, ahead);
    int aheadAfter = corridor.aheadAfter(debt, ahead);
    long costAfter = cost + corridor.cost(debt, ahead);
    int room = ration.most(stop, debtAfter) - aheadAfter;
    int length = corridor.length();
    if (mayBeAlone && room >= 0) {
      alone.add(debtAfter, aheadAfter, 0, costAfter, history);
    }
    if (behind > 0 && room >= behind + length) {
      long following = (long) behind * length + length * (length + 1L) / 2;
      long outOfBranch = mayBeAlone ? 1 : 0;
      arrivals.add(
          debtAfter, aheadAfter, behind + length, costAfter + following + outOfBranch, history);
    }
  }

  /** Returns the states worth keeping at the end of the corridor, in the {@link Sieve}'s order. */
  States arrive() {
    chooseFollowers(NO_TAIL);
    budget.count(0, arrivals.size());
    sieve.sift(stop, arrivals, survivors);
    return survivors;
  }

  /** Returns the arrivals so far, sifted if they have doubled. Many openings may add to them. */
  States thinOut() {
    if (arrivals.size() >= thinOutAt) {
      arrive();
      arrivals.clear();
      for (int state = 0; state < survivors.size(); state++) {
        arrivals.addFrom(survivors, state);
      }
      thinOutAt = Math.max(thinOutAt, 2 * arrivals.size());
    }
    return arrivals;
  }

  /**
   * Gives followers to the states that have crossed alone since the last call.
   *
   * @param tail holes behind the start that may follow too, nearest first
   */
  void chooseFollowers(int[] tail) {
    measureLeftBehind(tail);
    if (leftBehind.size() <= FEW) {
      for (int state = 0; state < alone.size(); state++) {
        addWithFollowers(alone, state, 1);
      }
    } else {
      sieve.sift(stop, alone, bestAlone);
      floor.reset(stop);
      for (int state = 0; state < bestAlone.size(); state++) {
        addWithFollowers(bestAlone, state, floor.of(state));
      }
    }
    alone.clear();
  }

  private void measureLeftBehind(int[] tail) {
    leftBehind.clear();
    if (alone.size() == 0 || stop == route.lastStop()) {
      return;
    }
    int length = corridor.length();
    int useful = Math.min(length + tail.length, ration.most(stop, alone.highestDebt()));
    for (int i = 0; i < useful; i++) {
      leftBehind.add(i < length ? i + 1 : length + route.tree().depth(tail[i - length]));
    }
  }

  /** Adds a state as it is, and with each count of followers from the fewest up. */
  private void addWithFollowers(States states, int state, int fewest) {
    int debt = states.debt(state);
    int ahead = states.ahead(state);
    int most = Math.min(leftBehind.size(), ration.most(stop, debt) - ahead);
    arrivals.addFrom(states, state);
    for (int behind = fewest; behind <= most; behind++) {
      long cost = states.cost(state) + leftBehind.total(behind);
      arrivals.add(debt, ahead, behind, cost, states.history(state));
    }
  }
}
