package sidestep.strategies.solvability;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;
import sidestep.core.Budget;
import sidestep.core.Graph;
import sidestep.core.Plan;
import sidestep.core.Puzzle;
import sidestep.core.solvability.Blocks;
import sidestep.core.solvability.Route;
import sidestep.core.solvability.Solvability;
import sidestep.strategies.solvability.Board.Region;

/**
 * Builds a legal plan for any puzzle that has one, without searching states. The plan is an upper
 * bound for the searches that prove optimality, and their answer if they are stopped.
 *
 * <p>The robot follows the {@link Route} that proves the puzzle solvable, and fetches the nearest
 * hole for each step. Before it blocks a junction, it sends ahead as many holes as it needs to
 * reach the next, and steps aside once if some of them are shut in behind it. {@code
 * docs/solvability.md} shows why that always works.
 */
public final class FirstPlan {
  private static final int BYTES_PER_VERTEX = Solvability.BYTES_PER_VERTEX + 16;

  private final Graph graph;
  private final Blocks blocks;
  private final int[] path;
  private final Divide divide;
  private final Board board;

  private FirstPlan(Puzzle puzzle, Route route, Budget budget) {
    graph = puzzle.graph();
    blocks = route.blocks();
    path = route.path();
    divide = new Divide(puzzle, path);
    board = new Board(puzzle, divide, budget);
  }

  /**
   * Returns a plan, or nothing if the puzzle is <em>proved</em> unsolvable. The plan is {@linkplain
   * Budget#offer offered} to the budget, and only its memory stays reserved.
   */
  public static Optional<Plan> find(Puzzle puzzle, Budget budget) {
    long scratch = (long) BYTES_PER_VERTEX * puzzle.vertexCount();
    budget.reserve(scratch);
    Optional<Route> route = Solvability.route(puzzle);
    Optional<Plan> plan = Optional.empty();
    if (route.isPresent()) {
      plan = Optional.of(new FirstPlan(puzzle, route.get(), budget).follow(route.get()));
      budget.offer(plan.get());
    }
    budget.release(scratch);
    return plan;
  }

  private Plan follow(Route route) {
    retreat(route.retreat());
    for (int i = 1; i < path.length; i++) {
      if (isJunction(i)) {
        divide.advanceTo(i);
        enterJunction(path[i], route.holesNeededAt(i));
      } else {
        board.step(path[i]);
      }
    }
    return board.plan();
  }

  private void retreat(int[] walk) {
    for (int i = 0; i < walk.length; i++) {
      if (i == walk.length - 2) { // the junction: the last step's hole must be past it in time
        IntList holes = board.nearestHoles(walk[i], Region.ANYWHERE, 2);
        board.carry(holes.getInt(0), walk[i]);
        board.carry(holes.getInt(1), walk[i + 1]);
      }
      board.step(walk[i]);
    }
  }

  /** Returns whether the path changes blocks at an index, other than inside a corridor. */
  private boolean isJunction(int i) {
    return i + 1 < path.length
        && graph.degree(path[i]) > 2
        && blocks.of(path[i - 1], path[i]) != blocks.of(path[i], path[i + 1]);
  }

  /** Moves the robot onto the junction next to it, with {@code needed} holes or more ahead. */
  private void enterJunction(int junction, int needed) {
    if (divide.holesAhead() > needed) {
      board.step(junction);
      return;
    }
    int wanted = needed - divide.holesAhead() + 1; // one is for the junction itself
    IntList holes = board.nearestHoles(junction, Region.BEHIND, wanted);
    if (holes.size() < wanted) {
      stepAside(junction, holes);
      holes = board.nearestHoles(junction, Region.BEHIND, needed - divide.holesAhead() + 1);
    }
    sendAhead(junction, holes, 1);
    board.step(junction);
  }

  /**
   * Crosses the junction to a neighbour off the path, which frees the holes that the robot shuts
   * in. All those that are free already go ahead first, so that it shuts in none there.
   */
  private void stepAside(int junction, IntList free) {
    int aside = asideOf(junction);
    boolean roundCycle = !blocks.isBridge(board.robot(), junction);
    int kept = roundCycle ? 1 : 2; // round a cycle, the hole that the robot leaves can follow it
    if (free.size() < kept) {
      free.addAll(board.nearestHoles(junction, Region.AHEAD, kept - free.size()));
    }
    sendAhead(junction, free, kept);
    if (!roundCycle) {
      board.carry(free.getInt(1), aside);
    }
    board.step(junction);
    board.step(aside);
  }

  /** Returns a neighbour that is not ahead, and is in the robot's block if that has a cycle. */
  private int asideOf(int junction) {
    int robot = board.robot();
    for (int arc = graph.firstArc(junction); ; arc++) {
      int v = graph.head(arc);
      if (v != robot
          && !divide.isAhead(v)
          && (blocks.isBridge(robot, junction)
              || blocks.of(v, junction) == blocks.of(robot, junction))) {
        return v;
      }
    }
  }

  /** Carries the first hole to the junction, and all but the first {@code kept} past it. */
  private void sendAhead(int junction, IntList holes, int kept) {
    board.carry(holes.getInt(0), junction);
    if (holes.size() > kept) {
      IntList places = board.nearestObstacles(junction, Region.AHEAD, holes.size() - kept);
      for (int i = 0; i < places.size(); i++) {
        board.carry(holes.getInt(kept + i), places.getInt(i));
      }
    }
  }
}
