package sidestep.core;

/**
 * A way to pack a {@link State} into a {@code long}: the state-codec extension point.
 *
 * <p>An implementation is a public class with a public no-argument constructor, named in {@code
 * META-INF/services/sidestep.core.StateCodec}. One instance serves many puzzles; what belongs to
 * one puzzle goes in its {@link Encoding}.
 */
public interface StateCodec {
  /** Returns the name that {@code --codec} takes. */
  String name();

  /** Returns one line for {@code sidestep strategies}. */
  String description();

  /** Returns whether every state of a puzzle has a key. */
  boolean fits(Puzzle puzzle);

  /** Returns the keys of a puzzle that fits. */
  Encoding encoding(Puzzle puzzle);

  /**
   * Returns this codec's place by speed, 1 being the fastest. When no codec is chosen, the fastest
   * built-in one that fits is used.
   */
  default int speedRank() {
    return Integer.MAX_VALUE;
  }
}
