package sidestep.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The one definition of a command's line, from which parsing, help and completion all come. Values
 * stay text until {@link Arguments} is asked for them. Descriptions are plain text.
 */
final class Syntax {
  static final String HELP = "--help";
  static final String VERBOSE = "--verbose";

  private final CommandSpec spec;
  private final List<String> examples = new ArrayList<>();

  private Syntax(String name) {
    spec = CommandSpec.create().name(name);
  }

  /** Returns a command's whole definition, with the options that every command has. */
  static CommandSpec of(String name, Command command) {
    Syntax syntax = new Syntax(name);
    command.declare(syntax);
    syntax.spec.addOption(
        OptionSpec.builder("-v", VERBOSE).description("Log each step to standard error.").build());
    syntax.spec.addOption(
        OptionSpec.builder("-h", HELP).usageHelp(true).description("Show this help.").build());
    syntax
        .spec
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100)
        .longOptionsMaxWidth(28)
        .footerHeading("%nExamples:%n")
        .footer(syntax.examples.toArray(new String[0]));
    return syntax.spec;
  }

  /** Says what the command does. The first line also stands in the list of commands. */
  Syntax describe(String... lines) {
    String[] escaped = new String[lines.length + 1];
    for (int i = 0; i < lines.length; i++) {
      escaped[i] = escape(lines[i]);
    }
    escaped[lines.length] = "";
    spec.usageMessage().description(escaped);
    return this;
  }

  /**
   * Adds the next positional parameter, with an arity of {@code 1}, {@code 0..1} or {@code 1..*}.
   */
  Syntax parameter(String label, String arity, String description) {
    boolean many = arity.endsWith("*");
    spec.addPositional(
        PositionalParamSpec.builder()
            .index(spec.positionalParameters().size() + (many ? "..*" : ""))
            .arity(arity)
            .required(arity.startsWith("1"))
            .type(many ? String[].class : String.class)
            .paramLabel(label)
            .description(escape(description))
            .build());
    return this;
  }

  /** Adds an option without a value. */
  Syntax flag(String name, String description) {
    spec.addOption(OptionSpec.builder(name).description(escape(description)).build());
    return this;
  }

  /** Adds an option with one value. */
  Syntax option(String name, String label, String description) {
    spec.addOption(valued(name, label, description).type(String.class).build());
    return this;
  }

  /** Adds an option that may be given several times. */
  Syntax repeatable(String name, String label, String description) {
    spec.addOption(valued(name, label, description).type(String[].class).arity("1").build());
    return this;
  }

  /** Adds an option whose value is one of an enum's constants, in lower case. */
  Syntax choice(String name, Enum<?>[] values, String description) {
    List<String> words = Arguments.words(values);
    spec.addOption(
        valued(name, String.join("|", words), description)
            .type(String.class)
            .completionCandidates(words)
            .build());
    return this;
  }

  /** Adds command lines to the end of the help. */
  Syntax examples(String... lines) {
    for (String line : lines) {
      examples.add("  " + escape(line));
    }
    return this;
  }

  private static OptionSpec.Builder valued(String name, String label, String description) {
    return OptionSpec.builder(name).paramLabel(label).description(escape(description));
  }

  /** Picocli passes help text through {@code String.format}. */
  private static String escape(String text) {
    return text.replace("%", "%%");
  }
}
