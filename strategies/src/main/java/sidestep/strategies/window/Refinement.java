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
  private static final long TRIAL = 200_000; // of the whole window, before and after the beam
  private static final int CLEAR_LEAD = 4; // in moves

  // Past its first goal, a search only sharpens the guide that it will become.
  private static final int OVERRUN_FACTOR = 3;
  private static final long LEAST_OVERRUN = 1_000_000;

  private static final int LARGE = 10_000; // vertices
  private static final int FIRST_BEAM = 3;
  private static final int GUIDED_BEAM = 8;

  private final Terrain terrain;
  private final Tables tables;
  private final Bounds bounds;
  private final List<Guide> guides = new ArrayList<>();

  Refinement(Tables tables, Bounds bounds) {
    this.tables = tables;
    this.bounds = bounds;
    terrain = tables.terrain;
  }

  void run() {
    if (terrain.holeCount <= FEW_HOLES) {
      runWithFewHoles();
      return;
    }
    if (terrain.size() > LARGE) { // the next stages take seconds, so have something to show first
      WindowSearch glance = search(Window.NARROWEST);
      advance(glance, 1);
      glance.discard();
      runBeam(Window.beam(1));
    }
    runBeam(Window.beam(FIRST_BEAM));
    for (Window window = Window.NARROWEST; isNarrow(window); window = window.widened()) {
      runWindow(window, Window.beam(GUIDED_BEAM));
      if (bounds.meet()) {
        return;
      }
    }
    advance(search(Window.whole(terrain)), UNLIMITED);
  }

  /** Takes turns between the whole window and the others, and favours whichever is ahead. */
  private void runWithFewHoles() {
    Window all = Window.whole(terrain);
    WindowSearch whole = search(all);
    if (advance(whole, TRIAL)) {
      return;
    }
    Shortage shortage = new Shortage(tables);
    if (shortage.holesNeeded() > 1) {
      guides.add(shortage);
    }
    runBeam(all.asBeam(FIRST_BEAM));
    long share = terrain.holeCount <= TOO_FEW_TO_FORGET ? UNLIMITED : whole.work() + TRIAL;
    for (Window window = Window.NARROWEST; !advance(whole, share); window = window.widened()) {
      if (isNarrow(window)) {
        WindowSearch search = runWindow(window, all.asBeam(GUIDED_BEAM));
        boolean ahead = whole.bound() > search.bound() + CLEAR_LEAD;
        share = whole.work() + (ahead ? 2 * search.work() : search.work() / 2);
      } else {
        share = UNLIMITED;
      }
    }
  }

  private boolean isNarrow(Window window) {
    return window.depth() <= terrain.radius;
  }

  /** Proves the bound of one window and keeps it as a guide. A good guide then leads a beam. */
  private WindowSearch runWindow(Window window, Window beam) {
    WindowSearch search = search(window);
    advance(search, UNLIMITED);
    long limit = Math.max(OVERRUN_FACTOR * search.work(), LEAST_OVERRUN);
    while (!bounds.meet() && search.work() < limit && !search.isExhausted()) {
      advance(search, limit);
    }
    if (!bounds.meet()) {
      guides.add(search.close());
      if (search.work() >= LEAST_OVERRUN && search.bound() == bounds.lower()) {
        runBeam(beam);
      }
    }
    return search;
  }

  private void runBeam(Window window) {
    WindowSearch search = search(window);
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
    if (bounds.meet()) {
      return true;
    }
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
