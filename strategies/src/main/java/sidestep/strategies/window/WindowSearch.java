package sidestep.strategies.window;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sidestep.core.Budget;

/**
 * A* in the relaxed puzzle of one {@link Window}, for a total below the best plan's. It can be
 * paused, and it can go on past its first goal.
 */
final class WindowSearch {
  private static final int WORK_PER_MOVE = 4; // in trades
  private static final int MOVES_BETWEEN_CHECKS = 1 << 10;

  private final Terrain terrain;
  private final Budget budget;
  private final Window window;
  private final Relaxation rules;
  private final Agenda agenda;
  private final Shelves shelves;
  private final Trace trace;
  private final @Nullable Beam beam;
  private final List<Guide> guides;
  private final List<Label> labels = new ArrayList<>();
  private int cheapestGoal = Terrain.NEVER;
  private long moves;
  private long guideWork;

  /**
   * Starts a search.
   *
   * @param guides more may be added during a pause
   */
  WindowSearch(Tables tables, Window window, int ceiling, List<Guide> guides) {
    this.guides = guides;
    this.window = window;
    terrain = tables.terrain;
    budget = tables.budget;
    rules = new Relaxation(tables, window);
    agenda = new Agenda(ceiling, budget);
    shelves = new Shelves(tables, rules);
    trace = new Trace(budget);
    beam = window.isBeam() ? new Beam(tables, window.beamWidth()) : null;
    expand(rules.start());
  }

  /**
   * Returns the next label on a target, or null if there is none below the ceiling or if the
   * search's total work has reached a limit.
   */
  @Nullable Label nextGoal(int ceiling, long workLimit) {
    agenda.lowerCeiling(ceiling);
    Label goal = null;
    while (goal == null && work() < workLimit && agenda.next()) {
      if (beam == null) {
        budget.lowerBound(bound());
        goal = makeMove();
      } else if (!beam.isFull(terrain.graph.head(agenda.arc()))) {
        goal = makeMove();
      }
    }
    return goal;
  }

  /** Makes the move that the agenda has just given. Returns its label if that is on a target. */
  private @Nullable Label makeMove() {
    if (++moves % MOVES_BETWEEN_CHECKS == 0) {
      budget.checkpoint();
    }
    Label parent = labels.get(agenda.label());
    Label label = rules.step(parent, agenda.arc(), agenda.hole(), agenda.cost(), labels.size());
    if (terrain.level[label.robot] > 0) {
      consider(parent, label);
      return null;
    }
    trace.link(parent.number, Trace.GOAL, label.cost);
    cheapestGoal = Math.min(cheapestGoal, agenda.bound());
    return label;
  }

  private void consider(Label parent, Label label) {
    if (beam != null && !beam.hasRoomFor(label)) {
      return;
    }
    int bound = agenda.wasPostponed() ? agenda.bound() : guidedBound(label);
    if (bound > agenda.bound()) {
      agenda.postpone(bound);
      return;
    }
    int better = shelves.dominate(label);
    if (better != Shelves.NO_LABEL) {
      trace.link(parent.number, better, shelves.surplus());
      return;
    }
    if (beam != null) {
      beam.count(label);
    }
    trace.link(parent.number, label.number, 0);
    shelves.add(label);
    expand(label);
  }

  private int guidedBound(Label label) {
    int bound = agenda.bound();
    for (int i = 0; i < guides.size() && bound < agenda.ceiling(); i++) {
      Guide guide = guides.get(i);
      if (guide.appliesTo(window)) {
        long before = guide.work();
        bound = guide.raise(label, bound, agenda.ceiling());
        guideWork += guide.work() - before;
      }
    }
    return bound;
  }

  private void expand(Label label) {
    labels.add(label);
    long before = agenda.added();
    rules.offerMoves(label, agenda);
    budget.count(1, agenda.added() - before);
  }

  /** Returns a lower bound on the puzzle's answer, unless this is a beam search. */
  int bound() {
    return Math.min(cheapestGoal, agenda.bound());
  }

  boolean isExhausted() {
    return agenda.bound() >= agenda.ceiling();
  }

  /** Returns a measure of the time spent that is the same on every run. */
  long work() {
    return guideWork + shelves.work() + WORK_PER_MOVE * moves;
  }

  /** Ends the search, and returns its labels as a guide for those with wider windows. */
  Guide close() {
    // A move may wait in a layer above its own bound. Only those in later layers are known not to.
    while (!agenda.isBetweenLayers() && agenda.next()) {
      makeMove();
    }
    shelves.close(trace.totals(labels.size(), Math.min(agenda.bound() + 1, agenda.ceiling())));
    trace.release();
    agenda.release();
    return shelves;
  }

  /** Ends the search and gives back its memory. */
  void discard() {
    trace.release();
    agenda.release();
    shelves.release();
  }
}
