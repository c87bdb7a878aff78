package sidestep.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * The one definition of a command's line, from which {@link Parser} derives parsing, help and
 * completion. Values stay text until {@link Arguments} is asked for them.
 */
final class Syntax {
  static final String HELP = "--help";
  static final String VERBOSE = "--verbose";

  /** A positional parameter. Only the last may take many values. */
  record Parameter(String label, boolean required, boolean many, String description) {}

  /** An option. A flag has an empty label; {@code words} are its values, if they can be listed. */
  record Option(String name, String label, boolean many, List<String> words, String description) {}

  final List<String> description = new ArrayList<>();
  final List<Parameter> parameters = new ArrayList<>();
  final List<Option> options = new ArrayList<>();
  final List<String> examples = new ArrayList<>();

  Syntax(Command command) {
    command.declare(this);
  }

  /** Says what the command does. The first line also stands in the list of commands. */
  Syntax describe(String... lines) {
    description.addAll(List.of(lines));
    return this;
  }

  /**
   * Adds the next positional parameter, with an arity of {@code 1}, {@code 0..1} or {@code 1..*}.
   */
  Syntax parameter(String label, String arity, String description) {
    parameters.add(new Parameter(label, arity.startsWith("1"), arity.endsWith("*"), description));
    return this;
  }

  /** Adds an option without a value. */
  Syntax flag(String name, String description) {
    return option(name, "", description);
  }

  /** Adds an option with one value. */
  Syntax option(String name, String label, String description) {
    options.add(new Option(name, label, false, List.of(), description));
    return this;
  }

  /** Adds an option that may be given several times. */
  Syntax repeatable(String name, String label, String description) {
    options.add(new Option(name, label, true, List.of(), description));
    return this;
  }

  /** Adds an option whose value is one of an enum's constants, in lower case. */
  Syntax choice(String name, Enum<?>[] values, String description) {
    List<String> words = Arguments.words(values);
    options.add(new Option(name, String.join("|", words), false, words, description));
    return this;
  }

  /** Adds command lines to the end of the help. */
  Syntax examples(String... lines) {
    examples.addAll(List.of(lines));
    return this;
  }

  /** Returns whether the words are one for each parameter and no option: nothing to parse. */
  boolean isJustParameters(List<String> words) {
    for (String word : words) {
      if (word.startsWith("-") && !word.equals(InputFiles.STANDARD_INPUT)) {
        return false;
      }
    }
    int given = words.size();
    return given == parameters.size()
        || (given < parameters.size() && !parameters.get(given).required());
  }
}
