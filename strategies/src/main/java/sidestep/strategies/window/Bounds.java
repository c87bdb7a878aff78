package sidestep.strategies.window;

import sidestep.core.Budget;
import sidestep.core.Plan;

/** The best plan and the best lower bound so far. Each improvement goes on to the budget. */
final class Bounds {
  private final Budget budget;
  private Plan plan;
  private int lower;

  Bounds(Plan first, Budget budget) {
    this.budget = budget;
    plan = first;
  }

  Plan plan() {
    return plan;
  }

  int lower() {
    return lower;
  }

  int upper() {
    return plan.length();
  }

  /** Returns whether the plan is proved shortest. */
  boolean meet() {
    return lower == upper();
  }

  void offer(Plan other) {
    if (other.length() < upper()) {
      plan = other;
      budget.offer(other);
    }
    requireOrder();
  }

  /** Takes a proof that no plan is shorter than this. */
  void prove(int moves) {
    lower = Math.max(lower, moves);
    requireOrder();
    budget.lowerBound(lower);
  }

  private void requireOrder() {
    if (lower > upper()) {
      throw new IllegalStateException("a plan of " + upper() + " moves beats the bound " + lower);
    }
  }
}
