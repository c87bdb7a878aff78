package sidestep.strategies.tree;

import java.util.Optional;
import sidestep.core.Budget;

/** The dynamic program: carries the states that are worth keeping from each stop to the next. */
final class Search {
  private Search() {}

  /** Returns the outline of a shortest plan along a route, or nothing if no plan exists. */
  static Optional<Itinerary> bestItinerary(Route route, Budget budget) {
    long available = budget.availableBytes();
    Optional<Itinerary> best = search(route, budget);
    budget.release(available - budget.availableBytes()); // makes room for the plan
    return best;
  }

  private static Optional<Itinerary> search(Route route, Budget budget) {
    HolesAhead holesAhead = new HolesAhead(route, budget);
    Shortfall shortfall = new Shortfall(route, holesAhead, budget);
    Crossing crossing = new Crossing(route, holesAhead, shortfall, budget);
    History history = new History(crossing.statesInPlay(), budget);
    Stop choices = new Stop(route, crossing, shortfall, history, budget);
    Openings openings = new Openings(route, crossing, history, budget);

    crossing.headFor(1, 0);
    openings.tryAll();
    States live = crossing.finish();
    int last = route.lastStop();
    for (int stop = 1; stop < last && live.size() > 0; stop++) {
      crossing.headFor(stop + 1, live.highestDebt() + 1); // a sidestep may borrow one more
      choices.tryAll(stop, live);
      live = crossing.finish();
    }
    if (live.size() == 0) {
      return Optional.empty();
    }

    // What is still owed comes from beyond the target.
    Distances beyond = new Distances(budget);
    holesAhead.measure(last, last, live.highestDebt(), beyond);
    int best = 0;
    long fewest = Long.MAX_VALUE;
    for (int state = 0; state < live.size(); state++) {
      long moves = live.cost(state) + beyond.total(live.debt(state));
      if (moves < fewest) {
        fewest = moves;
        best = state;
      }
    }
    int latest = history.decide(live.history(best), last, Sidestep.NONE, live.debt(best), 0);
    return Optional.of(history.itinerary(latest, openings, last, fewest));
  }
}
