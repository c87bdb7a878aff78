package sidestep.cli;

import java.time.Duration;
import sidestep.core.Limits;
import sidestep.core.Units;

/** {@code --time-limit} and {@code --memory-limit}, for every command that takes them. */
final class LimitOptions {
  /** The limits of commands that must end by themselves. */
  static final Limits TEN_SECONDS = Limits.NONE.withTime(Duration.ofSeconds(10));

  static final String TIME = "--time-limit";
  static final String MEMORY = "--memory-limit";

  private LimitOptions() {}

  static void declareTime(Syntax syntax, Limits defaults) {
    String fallback =
        defaults.time().isPresent() ? defaults.time().get().toSeconds() + "s" : "none";
    syntax.option(
        TIME, "TIME", "Time for each puzzle, as in 10s or 500ms. Default: " + fallback + ".");
  }

  static void declareMemory(Syntax syntax) {
    syntax.option(
        MEMORY, "SIZE", "Memory for each puzzle, as in 512m or 2g. Default: what the heap allows.");
  }

  static Limits read(Arguments arguments, Limits defaults) {
    Limits limits = defaults;
    if (arguments.has(TIME)) {
      limits = limits.withTime(arguments.value(TIME, Units::parseTime).orElseThrow());
    }
    if (arguments.has(MEMORY)) {
      limits = limits.withMemory(arguments.value(MEMORY, Units::parseSize).orElseThrow());
    }
    return limits;
  }
}
