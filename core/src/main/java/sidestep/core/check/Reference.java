package sidestep.core.check;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sidestep.core.Plan;
import sidestep.core.Puzzle;

/**
 * The plainest breadth-first search, against which everything else is checked. It shares no code
 * with move generation or replay, and takes any graph on which few enough states are reachable: a
 * million states take seconds.
 */
public final class Reference {
  /** The count of moves of a puzzle that has no plan. */
  public static final int NO_PLAN = -1;

  private Reference() {}

  /** Returns the length of a shortest plan, or {@link #NO_PLAN}. */
  public static int fewestMoves(Puzzle puzzle) {
    return shortestPlan(puzzle).map(Plan::length).orElse(NO_PLAN);
  }

  /** Returns a shortest plan, or nothing if no plan exists. */
  public static Optional<Plan> shortestPlan(Puzzle puzzle) {
    Position start = new Position(puzzle.robot(), puzzle.obstacleSet());
    Set<Position> seen = new HashSet<>(Set.of(start));
    Queue<Visit> frontier = new ArrayDeque<>();
    frontier.add(new Visit(start, null, 0, 0));
    int[] ends = puzzle.graph().edgeEnds();
    while (!frontier.isEmpty()) {
      Visit visit = frontier.remove();
      Position position = visit.position();
      if (puzzle.isTarget(position.robot())) {
        return Optional.of(visit.plan());
      }
      for (int end = 0; end < ends.length; end++) {
        int from = ends[end];
        int to = ends[end ^ 1];
        if (position.occupies(from) && !position.occupies(to)) {
          Position next = position.after(from, to);
          if (seen.add(next)) {
            frontier.add(new Visit(next, visit, from, to));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** A position, and the move from an earlier visit that first reached it. */
  private record Visit(Position position, @Nullable Visit earlier, int from, int to) {
    Plan plan() {
      Plan.Builder lastFirst = new Plan.Builder();
      for (Visit visit = this; visit.earlier != null; visit = visit.earlier) {
        lastFirst.add(visit.from, visit.to);
      }
      return lastFirst.build().inReverseOrder();
    }
  }
}
