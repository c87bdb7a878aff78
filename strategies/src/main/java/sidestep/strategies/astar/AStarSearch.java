package sidestep.strategies.astar;

import java.util.ArrayDeque;
import java.util.Deque;
import sidestep.core.Budget;
import sidestep.core.Plan;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.core.StateSpace;

/** One run of {@link AStar}, which looks for a plan shorter than one that is known. */
public final class AStarSearch {
  private static final int START = 0; // the first state that the table numbers

  private final Budget budget;
  private final StateTable table;
  private final StateSpace space;
  private final CheapestRoute heuristic;
  private final State scratch;
  private final long[] successors;

  private int[] cost = new int[0]; // g: the fewest moves found so far from the start to a state
  private int[] estimate = new int[0]; // h: no fewer moves lead from a state to a goal
  private int[] parent = new int[0]; // the state before, on the path that costs g
  private int known; // the states that have entries in these arrays

  private AStarSearch(Puzzle puzzle, Budget budget) {
    this.budget = budget;
    table = new StateTable(puzzle, budget);
    space = new StateSpace(puzzle, table);
    heuristic = new CheapestRoute(puzzle, budget);
    scratch = new State(puzzle);
    budget.reserve((long) space.maxSuccessors() * Long.BYTES);
    successors = new long[space.maxSuccessors()];
  }

  /**
   * Returns a shortest plan, given any legal plan for the puzzle. The search reports its rising
   * lower bound to the budget, and gives back its memory when it returns.
   */
  public static Plan shortest(Puzzle puzzle, Plan incumbent, Budget budget) {
    budget.offer(incumbent);
    long available = budget.availableBytes();
    Plan plan = new AStarSearch(puzzle, budget).improve(incumbent);
    budget.release(available - budget.availableBytes());
    return plan;
  }

  private Plan improve(Plan incumbent) {
    estimateNewStates();
    cost[START] = 0;
    Frontier frontier = new Frontier(estimate[START], budget);
    frontier.add(START, estimate[START]);
    while (!frontier.isEmpty() && frontier.lowestPriority() < incumbent.length()) {
      int bound = frontier.lowestPriority();
      budget.lowerBound(bound);
      int state = frontier.remove();
      if (cost[state] + estimate[state] < bound) {
        continue; // it was queued again by a cheaper path, and has been expanded
      }
      if (estimate[state] == 0) {
        return planTo(state);
      }
      expand(state, frontier);
    }
    return incumbent;
  }

  private void expand(int state, Frontier frontier) {
    int count = space.successors(state, successors);
    estimateNewStates();
    for (int i = 0; i < count; i++) {
      int next = (int) successors[i];
      if (cost[state] + 1 < cost[next]) {
        cost[next] = cost[state] + 1;
        parent[next] = state;
        frontier.add(next, cost[next] + estimate[next]);
      }
    }
    budget.expand(count);
  }

  private void estimateNewStates() {
    if (table.size() > cost.length) {
      cost = budget.grow(cost, table.size());
      estimate = budget.grow(estimate, table.size());
      parent = budget.grow(parent, table.size());
    }
    for (; known < table.size(); known++) {
      table.decode(known, scratch);
      cost[known] = Integer.MAX_VALUE;
      estimate[known] = heuristic.estimate(scratch);
    }
  }

  private Plan planTo(int goal) {
    Deque<Long> path = new ArrayDeque<>();
    for (int state = goal; state != START; state = parent[state]) {
      path.addFirst((long) state);
    }
    path.addFirst((long) START);
    return space.plan(path);
  }
}
