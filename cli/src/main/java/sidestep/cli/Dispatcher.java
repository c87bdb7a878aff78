package sidestep.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import javax.inject.Provider;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sidestep.core.Suggestions;

/**
 * Finds the command, parses its arguments, and turns whatever goes wrong into a line and a code.
 */
final class Dispatcher {
  private final Map<String, Provider<Command>> commands;
  private final Provider<Overview> overview;
  private final Console console;

  @Inject
  Dispatcher(
      Map<String, Provider<Command>> commands, Provider<Overview> overview, Console console) {
    this.commands = commands;
    this.overview = overview;
    this.console = console;
  }

  Exit run(String[] args) {
    try {
      return dispatch(args);
    } catch (IOException e) {
      return failed(e);
    } catch (UncheckedIOException e) {
      return e.getCause() == null ? crashed(e) : failed(e.getCause());
    } catch (UsageException e) {
      console.warn(String.valueOf(e.getMessage()));
      return Exit.BAD_INPUT;
    } catch (OutOfMemoryError e) {
      console.warn("the heap ran out; JAVA_OPTS=-Xmx... raises it");
      return Exit.UNANSWERED;
    } catch (RuntimeException e) {
      return crashed(e);
    } finally {
      console.clearStatus();
    }
  }

  private Exit failed(IOException e) {
    if (e instanceof StandardOutput.ClosedPipe) {
      return Exit.CLOSED_PIPE;
    }
    console.warn(String.valueOf(e.getMessage()));
    return Exit.BAD_INPUT;
  }

  private Exit crashed(RuntimeException e) {
    console.warn("internal error (-v shows where): " + e);
    LoggerFactory.getLogger(Dispatcher.class).debug("internal error", e);
    return Exit.WRONG;
  }

  private Exit dispatch(String[] args) throws IOException {
    // Converters and closures that no command uses are most of picocli's start-up time.
    System.setProperty("picocli.converters.excludes", ".*");
    System.setProperty("picocli.disable.closures", "true");
    if (args.length == 0) {
      console.note(overview.get().help().stripTrailing());
      return Exit.BAD_INPUT;
    }
    switch (args[0]) {
      case "help", "-h", Syntax.HELP -> {
        if (args.length > 1) {
          return run(args[1], Syntax.HELP);
        }
        console.print(overview.get().help());
      }
      case "-V", Overview.VERSION -> console.print(Overview.version() + "\n");
      case Overview.COMPLETION -> console.print(overview.get().completionScript());
      default -> {
        return run(args[0], Arrays.copyOfRange(args, 1, args.length));
      }
    }
    return Exit.OK;
  }

  private Exit run(String name, String... args) throws IOException {
    Provider<Command> provider = commands.get(name);
    if (provider == null) {
      throw new UsageException(Suggestions.unknown("command", name, commands.keySet()));
    }
    Command command = provider.get();
    CommandSpec spec = Syntax.of("sidestep " + name, command);
    spec.parser().expandAtFiles(false); // a file's name may start with @
    spec.interpolateVariables(false); // and an external command may hold ${...}
    CommandLine line = new CommandLine(spec);
    ParseResult parsed;
    try {
      parsed = line.parseArgs(args);
    } catch (ParameterException e) {
      throw new UsageException(explain(e, spec) + "\nSee '" + spec.name() + " --help'.");
    }
    if (parsed.isUsageHelpRequested()) {
      console.print(line.getUsageMessage(Ansi.OFF));
      return Exit.OK;
    }
    if (parsed.hasMatchedOption(Syntax.VERBOSE)) {
      System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "debug");
    }
    return command.run(new Arguments(parsed));
  }

  private static String explain(ParameterException refusal, CommandSpec spec) {
    if (refusal instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      List<String> options = spec.options().stream().map(option -> option.longestName()).toList();
      return Suggestions.unknown("option", unmatched.getUnmatched().get(0), options);
    }
    return String.valueOf(refusal.getMessage());
  }
}
