package sidestep.core;

import java.util.Optional;

/**
 * A way to solve puzzles: the search extension point.
 *
 * <p>An implementation is a public class with a public no-argument constructor, named in {@code
 * META-INF/services/sidestep.core.Strategy}. Each puzzle gets a fresh instance, so fields are safe
 * to search with. Constructors should be cheap: listing the strategies runs them all.
 */
public interface Strategy {
  /** Returns the name that {@code --strategy} takes, such as {@code sorted-set-bfs}. */
  String name();

  /** Returns one line for {@code sidestep strategies}. */
  String description();

  /** Returns whether every plan that {@link #solve} returns is a shortest one. */
  default boolean isOptimal() {
    return true;
  }

  /** Returns whether the search uses {@link Task#stateSpace}, and so takes {@code --codec}. */
  default boolean takesCodec() {
    return false;
  }

  /** Returns why this strategy cannot take a puzzle, or nothing if it can. */
  default Optional<String> declines(Puzzle puzzle) {
    return Optional.empty();
  }

  /**
   * Solves a puzzle that was not declined. The robot may already be on a target.
   *
   * <p>Report each expanded state to the {@linkplain Task#budget budget}. At a limit it ends the
   * search with an exception, which should not be caught.
   */
  Outcome solve(Task task);
}
