package sidestep.strategies.tree;

import java.util.Arrays;
import sidestep.core.Budget;

/**
 * Drops the states at a stop that another state makes pointless, in time linear in their number.
 *
 * <p>Picture a table with a <em>row</em> for each debt and a <em>cell</em> in it for each count of
 * holes. The sieve reads it by rising debt, then falling holes, then rising cost, and survivors
 * come out in that order. A state is only tested against a few likely rivals: a test that is left
 * out costs time later, never correctness.
 *
 * <p>States with different debts are compared by their <em>outlay</em>: the cost so far, plus the
 * distances to as many of the nearest holes ahead as are owed. Repaying cannot cost less.
 */
final class Sieve {
  private static final int NONE = -1;

  private final HolesAhead holesAhead;
  private final Ration ration;
  private final Budget budget;
  private final Distances repayment;

  // Linked lists through the candidates: first one for each row, then one for each cell of a row.
  private int[] next = new int[64];
  private int[] firstInRow = new int[16];
  private int[] firstInCell = new int[16];

  // Rivals: the first survivor of the latest cell in each direction, or whoever beat that cell.
  private int[] rivalByHoles = new int[16];
  private int[] rivalByNetHoles = new int[16]; // by holes - debt + highestDebt
  private int rivalInRow;

  private States candidates;
  private States survivors;
  private int highestDebt;
  private long highestOutlay;

  Sieve(HolesAhead holesAhead, Ration ration, Budget budget) {
    this.holesAhead = holesAhead;
    this.ration = ration;
    this.budget = budget;
    candidates = new States(budget);
    survivors = candidates;
    repayment = new Distances(budget);
  }

  /** Replaces the survivors with those of the candidates that are worth keeping at a stop. */
  void sift(int stop, States candidates, States survivors) {
    this.candidates = candidates;
    this.survivors = survivors;
    survivors.clear();
    linkRows();
    holesAhead.measure(stop, stop, highestDebt, repayment);
    highestOutlay = Long.MAX_VALUE;
    for (int debt = 0; debt <= repayment.size(); debt++) { // higher debts cannot be repaid
      if (firstInRow[debt] != NONE) {
        siftRow(debt, ration.enough(stop, debt));
      }
    }
  }

  private void linkRows() {
    int mostHoles = 0;
    highestDebt = 0;
    for (int state = 0; state < candidates.size(); state++) {
      mostHoles = Math.max(mostHoles, candidates.holes(state));
      highestDebt = Math.max(highestDebt, candidates.debt(state));
    }
    next = budget.grow(next, candidates.size());
    firstInRow = blank(firstInRow, highestDebt + 1);
    firstInCell = blank(firstInCell, mostHoles + 1);
    rivalByHoles = blank(rivalByHoles, mostHoles + 1);
    rivalByNetHoles = blank(rivalByNetHoles, mostHoles + highestDebt + 1);
    for (int state = 0; state < candidates.size(); state++) {
      next[state] = firstInRow[candidates.debt(state)];
      firstInRow[candidates.debt(state)] = state;
    }
  }

  private int[] blank(int[] array, int length) {
    int[] blank = budget.grow(array, length);
    Arrays.fill(blank, 0, length, NONE);
    return blank;
  }

  private void siftRow(int debt, int enough) {
    int fewest = Integer.MAX_VALUE;
    int most = 0;
    for (int state = firstInRow[debt]; state != NONE; ) {
      int holes = candidates.holes(state);
      fewest = Math.min(fewest, holes);
      most = Math.max(most, holes);
      if (holes >= enough && candidates.ahead(state) > 0) {
        // No state with this much debt, or more, can finish much more cheaply than this one.
        long outlay = candidates.cost(state) + repayment.total(debt);
        highestOutlay = Math.min(highestOutlay, outlay + Ration.SURPLUS_WORTH);
      }
      int following = next[state];
      fileInCell(state, holes);
      state = following;
    }
    rivalInRow = NONE;
    for (int holes = most; holes >= fewest; holes--) {
      if (firstInCell[holes] != NONE) {
        siftCell(debt, holes);
        firstInCell[holes] = NONE;
      }
    }
  }

  /** Keeps a cell's list in order of cost, and leaves out a state that a cheaper one outdoes. */
  private void fileInCell(int state, int holes) {
    int ahead = candidates.ahead(state);
    long cost = candidates.cost(state);
    int before = NONE;
    int after = firstInCell[holes];
    while (after != NONE && candidates.cost(after) <= cost) {
      if (candidates.ahead(after) >= ahead) {
        return;
      }
      if (candidates.cost(after) == cost) {
        break;
      }
      before = after;
      after = next[after];
    }
    next[state] = after;
    if (before == NONE) {
      firstInCell[holes] = state;
    } else {
      next[before] = state;
    }
  }

  /** Within a cell, a dearer state must have more holes ahead, by a margin that it can keep. */
  private void siftCell(int debt, int holes) {
    int net = holes - debt + highestDebt;
    int first = survivors.size();
    int winner = NONE;
    long highestCost = highestOutlay - repayment.total(debt);
    int mostAhead = -1;
    long caughtUp = Long.MAX_VALUE; // from this cost on, a cheaper state here can catch up
    for (int state = firstInCell[holes]; state != NONE; state = next[state]) {
      int ahead = candidates.ahead(state);
      long cost = candidates.cost(state);
      // Catching up leaves a follower, so it never reaches a state that has none.
      if (cost > highestCost || ahead <= mostAhead || (cost >= caughtUp && ahead < holes)) {
        continue;
      }
      if (beats(rivalInRow, debt, ahead, holes, cost)) {
        winner = rivalInRow;
      } else if (beats(rivalByNetHoles[net], debt, ahead, holes, cost)) {
        winner = rivalByNetHoles[net];
      } else if (beats(rivalByHoles[holes], debt, ahead, holes, cost)) {
        winner = rivalByHoles[holes];
      } else {
        survivors.addFrom(candidates, state);
      }
      mostAhead = ahead;
      if (ahead > 0) {
        caughtUp = Math.min(caughtUp, cost + Sidestep.CATCH_UP);
      }
    }
    winner = survivors.size() > first ? first : winner;
    if (winner != NONE) {
      rivalInRow = winner;
      rivalByNetHoles[net] = winner;
      rivalByHoles[holes] = winner;
    }
  }

  /**
   * Returns whether a survivor in the cell that starts at {@code first} can match a state for no
   * greater outlay. It may borrow holes up to the state's debt, and it may catch up.
   */
  private boolean beats(int first, int debt, int ahead, int holes, long cost) {
    if (first == NONE) {
      return false;
    }
    int rivalDebt = survivors.debt(first);
    int rivalHoles = survivors.holes(first);
    int credit = debt - rivalDebt;
    long outlay = cost + repayment.total(debt);
    int leastLoan = Math.max(0, holes - rivalHoles);
    if (leastLoan > credit
        || survivors.cost(first) + repayment.total(rivalDebt + leastLoan) > outlay) {
      return false; // the first is the cheapest
    }
    int rival = first;
    do {
      long margin = outlay - survivors.cost(rival);
      int loan = Math.max(0, Math.max(ahead - survivors.ahead(rival), holes - rivalHoles));
      if (loan <= credit && repayment.total(rivalDebt + loan) <= margin) {
        return true;
      }
      loan = Math.max(survivors.ahead(rival) == 0 ? 1 : 0, Math.max(holes, ahead + 1) - rivalHoles);
      if (loan <= credit && repayment.total(rivalDebt + loan) + Sidestep.CATCH_UP <= margin) {
        return true;
      }
    } while (survivors.has(++rival, rivalDebt, rivalHoles));
    return false;
  }
}
