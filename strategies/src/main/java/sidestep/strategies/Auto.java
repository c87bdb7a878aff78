package sidestep.strategies;

import com.google.auto.service.AutoService;
import sidestep.core.Outcome;
import sidestep.core.Planner;
import sidestep.core.Strategy;
import sidestep.core.Task;
import sidestep.strategies.tree.TreeDp;
import sidestep.strategies.window.WindowAStar;

/**
 * Hands each puzzle to the best built-in strategy for it. It names their classes rather than asking
 * the catalog, so no plugin can change the choice.
 */
@AutoService(Strategy.class)
public final class Auto implements Strategy {
  @Override
  public String name() {
    return Planner.DEFAULT_STRATEGY;
  }

  @Override
  public String description() {
    return "Picks tree-dp for the trees that it takes, and window-astar for anything else";
  }

  @Override
  public Outcome solve(Task task) {
    Strategy forTrees = new TreeDp();
    return task.delegateTo(
        forTrees.declines(task.puzzle()).isEmpty() ? forTrees : new WindowAStar());
  }
}
