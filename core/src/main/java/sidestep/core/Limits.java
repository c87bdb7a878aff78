package sidestep.core;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The time and memory that one puzzle may take.
 *
 * @param time the wall-clock time of the search, if limited
 * @param memoryBytes the memory that the search may reserve; without it, what the heap allows
 */
public record Limits(Optional<Duration> time, OptionalLong memoryBytes) {
  /** No time limit, and whatever memory the heap allows. */
  public static final Limits NONE = new Limits(Optional.empty(), OptionalLong.empty());

  /** Counts a time beyond a century as no limit, so that nanoseconds always fit a {@code long}. */
  public Limits {
    if (time.isPresent() && time.get().toDays() > 36_500) {
      time = Optional.empty();
    }
  }

  /** Returns these limits with another time. */
  public Limits withTime(Duration limit) {
    return new Limits(Optional.of(limit), memoryBytes);
  }

  /** Returns these limits with another amount of memory. */
  public Limits withMemory(long bytes) {
    return new Limits(time, OptionalLong.of(bytes));
  }
}
