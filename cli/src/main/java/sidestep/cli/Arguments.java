package sidestep.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.ParseResult;
import sidestep.core.Suggestions;

/** The values on a command line. A value that is not of its kind is a {@link UsageException}. */
final class Arguments {
  private final ParseResult parsed;

  Arguments(ParseResult parsed) {
    this.parsed = parsed;
  }

  static List<String> words(Enum<?>[] values) {
    List<String> words = new ArrayList<>();
    for (Enum<?> value : values) {
      words.add(value.name().toLowerCase(Locale.ROOT));
    }
    return words;
  }

  /** Returns the positional parameter at an index, if it was given. */
  Optional<String> parameter(int index) {
    return Optional.ofNullable(parsed.matchedPositionalValue(index, null));
  }

  /** Returns the values of a positional parameter that takes many. */
  List<String> parameters(int index) {
    return List.of(parsed.matchedPositionalValue(index, new String[0]));
  }

  boolean has(String option) {
    return parsed.hasMatchedOption(option);
  }

  Optional<String> text(String option) {
    return Optional.ofNullable(parsed.matchedOptionValue(option, null));
  }

  /** Returns the values of a repeatable option. */
  List<String> texts(String option) {
    return List.of(parsed.matchedOptionValue(option, new String[0]));
  }

  /**
   * Returns an option's value, parsed by a function that throws {@link IllegalArgumentException}.
   */
  <T> Optional<T> value(String option, Function<String, T> parser) {
    try {
      return text(option).map(parser);
    } catch (IllegalArgumentException refusal) {
      throw new UsageException(option + ": " + refusal.getMessage());
    }
  }

  /** Returns an option's value as a whole number in {@code min..max}. */
  long number(String option, long min, long max, long fallback) {
    Optional<String> text = text(option);
    try {
      long number = text.isPresent() ? Long.parseLong(text.get()) : fallback;
      if (text.isEmpty() || (number >= min && number <= max)) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw new UsageException(option + ": '" + text.get() + "' is not a whole number");
    }
    throw new UsageException(option + ": " + text.get() + " is outside " + min + ".." + max);
  }

  /** Returns the value of an option declared by {@link Syntax#choice}. */
  <E extends Enum<E>> Optional<E> choice(String option, E[] values) {
    Optional<String> text = text(option);
    if (text.isEmpty()) {
      return Optional.empty();
    }
    int index = words(values).indexOf(text.get().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new UsageException(Suggestions.unknown(option, text.get(), words(values)));
    }
    return Optional.of(values[index]);
  }
}
