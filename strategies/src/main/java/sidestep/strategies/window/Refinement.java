package sidestep.strategies.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sidestep.core.Plan;

/**
 * Searches ever wider windows, each guided by those before, until the bounds meet or a window that
 * forgets nothing has given its answer. The effort is shared out by {@linkplain WindowSearch#work
 * work}, never by the clock.
 */
final class Refinement {
  private static final long UNLIMITED = Long.MAX_VALUE;

  // With few holes, forgetting nothing is often quickest, and ghosts may hide a real shortage.
  private static final int FEW_HOLES = 16;
  private static final int TOO_FEW_TO_FORGET = 3;
  private static final long HEAD_START = 200_000;

  // Past its first goal, a search only sharpens the guide that it will become.
  private static final int OVERRUN_FACTOR = 3;
  private static final long LEAST_OVERRUN = 1_000_000;

  private static final int FIRST_BEAM = 3;
  private static final int GUIDED_BEAM = 8;

  private final Terrain terrain;
  private final Tables tables;
  private final Bounds bounds;
  private final List<Shelves> guides = new ArrayList<>();

  Refinement(Tables tables, Bounds bounds) {
    this.tables = tables;
    this.bounds = bounds;
    terrain = tables.terrain;
  }

  void run() {
    WindowSearch whole = terrain.holeCount <= FEW_HOLES ? search(Window.whole(terrain)) : null;
    if (whole != null && advance(whole, HEAD_START)) {
      return;
    }
    runBeam(FIRST_BEAM);
    int deepest = terrain.holeCount <= TOO_FEW_TO_FORGET ? 0 : terrain.radius;
    for (Window window = Window.NARROWEST; window.depth() <= deepest; window = window.widened()) {
      long work = runWindow(window);
      if (bounds.meet() || (whole != null && advance(whole, whole.work() + work / 2))) {
        return;
      }
    }
    advance(whole == null ? search(Window.whole(terrain)) : whole, UNLIMITED);
  }

  /** Proves the bound of one window, and keeps it as a guide. Returns the work done. */
  private long runWindow(Window window) {
    WindowSearch search = search(window);
    advance(search, UNLIMITED);
    long limit = Math.max(OVERRUN_FACTOR * search.work(), LEAST_OVERRUN);
    while (!bounds.meet() && search.work() < limit && !search.isExhausted()) {
      advance(search, limit);
    }
    if (!bounds.meet()) {
      guides.add(search.close());
      if (search.work() >= LEAST_OVERRUN) {
        runBeam(GUIDED_BEAM);
      }
    }
    return search.work();
  }

  private void runBeam(int width) {
    boolean few = terrain.holeCount <= FEW_HOLES;
    WindowSearch search = search(few ? Window.whole(terrain).asBeam(width) : Window.beam(width));
    Label goal = search.nextGoal(bounds.upper(), UNLIMITED);
    if (goal != null) {
      realise(goal);
    }
    search.discard();
  }

  private WindowSearch search(Window window) {
    return new WindowSearch(tables, window, bounds.upper(), guides);
  }

  /** Runs a search to its next goal or a limit on its work. Returns whether it has its answer. */
  private boolean advance(WindowSearch search, long workLimit) {
    Label goal = search.nextGoal(bounds.upper(), workLimit);
    bounds.prove(search.bound());
    if (goal != null) {
      realise(goal);
    }
    return goal != null || bounds.meet();
  }

  private void realise(Label goal) {
    Optional<Plan> plan = Realisation.of(goal.walk(), terrain, tables.budget);
    if (plan.isPresent()) {
      bounds.offer(plan.get());
    }
  }
}
