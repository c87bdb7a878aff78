package sidestep.strategies.bfs;

import it.unimi.dsi.fastutil.longs.LongList;
import sidestep.core.Budget;
import sidestep.core.Outcome;
import sidestep.core.Plan;
import sidestep.core.Puzzle;
import sidestep.core.StateSpace;

/** One run of {@link BidirectionalBfs}. */
final class BidirectionalSearch {
  private static final long NO_MEETING = -1;

  private final StateSpace space;
  private final Budget budget;
  private final Arrivals arrivals;
  private final SearchTree forward;
  private final SearchTree backward;
  private final long[] successors;
  private int layers; // expanded so far, by the two sides together

  BidirectionalSearch(Puzzle puzzle, StateSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    arrivals = new Arrivals(puzzle);
    forward = new SearchTree(budget);
    backward = new SearchTree(budget);
    successors = new long[space.maxSuccessors()];
  }

  Outcome run() {
    forward.add(space.start(), SearchTree.NO_PARENT);
    long meeting = NO_MEETING;
    for (long roots = arrivals.count(); forward.size() < roots; ) {
      if (forward.waiting() == 0) {
        return Outcome.unsolvable();
      }
      meeting = advance(forward, backward);
      if (meeting != NO_MEETING) {
        return Outcome.solved(space.plan(forward.pathFromRoot(meeting)));
      }
    }
    arrivals.forEach(space.encoding(), key -> backward.add(key, SearchTree.NO_PARENT));
    // An arrival in an earlier layer would have ended the search, so only the newest can hold one.
    meeting = forward.firstWaitingIn(backward).orElse(NO_MEETING);
    while (meeting == NO_MEETING) {
      if (forward.waiting() == 0 || backward.waiting() == 0) {
        return Outcome.unsolvable();
      }
      meeting =
          forward.waiting() <= backward.waiting()
              ? advance(forward, backward)
              : advance(backward, forward);
    }
    return Outcome.solved(planThrough(meeting));
  }

  /**
   * Expands one side's layer, until it finds a state of the other side or, going forward, a goal.
   */
  private long advance(SearchTree side, SearchTree other) {
    budget.frontier(side.waiting());
    budget.lowerBound(++layers);
    for (int layer = side.waiting(); layer > 0; layer--) {
      int parent = side.take();
      int count = space.successors(side.key(parent), successors);
      budget.expand(count);
      for (int i = 0; i < count; i++) {
        long next = successors[i];
        if (side.contains(next)) {
          continue;
        }
        boolean goal = space.isGoal(next);
        if (goal && side == backward) {
          continue; // no shortest plan visits a target before its last move
        }
        side.add(next, parent);
        if (goal || other.contains(next)) {
          return next;
        }
      }
    }
    return NO_MEETING;
  }

  private Plan planThrough(long meeting) {
    LongList path = forward.pathFromRoot(meeting);
    LongList rest = backward.pathToRoot(meeting);
    path.addAll(rest.subList(1, rest.size()));
    for (long last : space.successors(path.getLong(path.size() - 1))) {
      if (space.isGoal(last)) {
        path.add(last);
        break;
      }
    }
    return space.plan(path);
  }
}
