package sidestep.strategies.tree;

/**
 * How many followers a state that crossed alone can sensibly pick, if it picks any.
 *
 * <p>Each follower costs more than the one before, so the choice comes down to what a hole is worth
 * to the state. Its neighbours in the {@link Sieve}'s order put a price on that, and so does the
 * next corridor. The range is usually one or two counts wide, where there were hundreds.
 */
final class FollowerRange {
  private final States alone;
  private final Distances leftBehind;
  private final Shortfall shortfall;
  private int fewest;
  private int most;

  FollowerRange(States alone, Distances leftBehind, Shortfall shortfall) {
    this.alone = alone;
    this.leftBehind = leftBehind;
    this.shortfall = shortfall;
  }

  /** Starts on the states that are arriving at a stop. */
  void reset(int stop) {
    shortfall.lookFrom(stop, alone.highestDebt());
  }

  int fewest() {
    return fewest;
  }

  int most() {
    return most;
  }

  /** Becomes the range of a state. It may be empty. */
  void narrowFor(int state) {
    most = noDearerThanRicherState(state);
    fewest = enoughForNextCorridor(state, allCheaperThanPoorerState(state));
  }

  /**
   * A state with one more hole ahead, or one less of debt, gets as far with one follower fewer. So
   * no follower is worth more than that state paid for its lead.
   */
  private int noDearerThanRicherState(int state) {
    int debt = alone.debt(state);
    int ahead = alone.ahead(state);
    int richer = state - 1;
    return alone.has(richer, debt, ahead + 1) || alone.has(richer, debt - 1, ahead)
        ? leftBehind.countWithin(alone.cost(richer) - alone.cost(state))
        : leftBehind.size();
  }

  /** A state with one hole fewer ahead would take a cheap follower that ours left, and catch up. */
  private int allCheaperThanPoorerState(int state) {
    int ahead = alone.ahead(state);
    int poorer = state + 1;
    if (ahead < 2 || !alone.has(poorer, alone.debt(state), ahead - 1)) {
      return 1;
    }
    long saving = alone.cost(state) - alone.cost(poorer) - Sidestep.CATCH_UP;
    return Math.max(1, leftBehind.countWithin(saving - 1));
  }

  /** Bisects for the first count at which one more follower is not sure to pay for itself. */
  private int enoughForNextCorridor(int state, int atLeast) {
    int low = atLeast;
    int high = Math.min(most + 1, leftBehind.size());
    while (low < high) {
      int count = (low + high) >>> 1;
      long worth = shortfall.worthOfAFollower(alone.debt(state), alone.ahead(state) + count);
      if (leftBehind.get(count) < worth) {
        low = count + 1;
      } else {
        high = count;
      }
    }
    return low;
  }
}
