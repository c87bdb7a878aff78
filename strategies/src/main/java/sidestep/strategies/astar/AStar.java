package sidestep.strategies.astar;

import com.google.auto.service.AutoService;
import java.util.Optional;
import sidestep.core.Outcome;
import sidestep.core.Plan;
import sidestep.core.Strategy;
import sidestep.core.Task;
import sidestep.strategies.solvability.FirstPlan;

/**
 * A* over real states, on any graph. It expands states in order of {@code f = g + h}: the moves
 * made so far, plus the {@link CheapestRoute} estimate of those that remain.
 *
 * <p>The estimate is consistent, so {@code f} never falls along a path. The lowest {@code f} on the
 * frontier is therefore a lower bound, and the first goal that leaves the frontier ends a shortest
 * plan. {@link FirstPlan} runs first: it settles unsolvable puzzles, and gives the plan that is
 * returned if the bound reaches its length or the search is stopped.
 *
 * <p>Each state met costs a pass over the graph, and a bit for each vertex plus about 40 bytes. The
 * number of states can grow exponentially with the number of holes.
 */
@AutoService(Strategy.class)
public final class AStar implements Strategy {
  /** Makes the strategy. */
  public AStar() {}

  @Override
  public String name() {
    return "astar";
  }

  @Override
  public String description() {
    return "Textbook A* over real states, on any graph";
  }

  @Override
  public Outcome solve(Task task) {
    Optional<Plan> first = FirstPlan.find(task.puzzle(), task.budget());
    if (first.isEmpty()) {
      return Outcome.unsolvable();
    }
    return Outcome.solved(AStarSearch.shortest(task.puzzle(), first.get(), task.budget()));
  }
}
