package sidestep.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javax.inject.Inject;
import sidestep.benchmarks.files.OutputFile;
import sidestep.benchmarks.grading.Candidate;
import sidestep.benchmarks.grading.Candidates;
import sidestep.benchmarks.grading.Grade;
import sidestep.benchmarks.worker.Plugin;
import sidestep.benchmarks.worker.Roster;
import sidestep.core.check.Conformance;

/** {@code sidestep check}. */
final class CheckCommand implements Command {
  private static final String SEED = "--seed";
  private static final String CSV = "--csv";

  private final Console console;

  @Inject
  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public void declare(Syntax syntax) {
    syntax
        .describe(
            "Test strategies, codecs or programs against a reference.",
            "The first failure of each is shrunk to a smallest puzzle. With no names, all that the"
                + " plugins provide is checked; with no plugins either, all that is built in.")
        .repeatable(SolverChoice.STRATEGY, "NAME[:CODEC],...", "The strategies to check.")
        .option(SolverChoice.CODEC, "NAME", "A codec to check, and to run those strategies with.");
    PluginOptions.declarePlugin(syntax);
    PluginOptions.declareExternal(syntax);
    LimitOptions.declareTime(syntax, LimitOptions.TEN_SECONDS);
    LimitOptions.declareMemory(syntax);
    syntax
        .option(SEED, "S", "Chooses the random puzzles. Default: " + Conformance.DEFAULT_SEED + ".")
        .option(CSV, "FILE", "Write a row for each thing checked.")
        .examples(
            "sidestep check --plugin my-plugin.jar",
            "sidestep check --plugin submissions --csv grades.csv",
            "sidestep check --strategy hashmap-bfs --codec ternary",
            "sidestep check --external cpp=./a.out");
  }

  @Override
  public Exit run(Arguments arguments) throws IOException {
    AtomicReference<String> current = new AtomicReference<>();
    Conformance checks =
        Conformance.standard()
            .withLimits(LimitOptions.read(arguments, LimitOptions.TEN_SECONDS))
            .withSeed(
                arguments.number(SEED, Long.MIN_VALUE, Long.MAX_VALUE, Conformance.DEFAULT_SEED))
            .withProgress(step -> console.status(current.get() + ": " + step));
    Roster roster = Roster.of(PluginOptions.plugins(arguments));
    List<Candidate> candidates = candidates(arguments, roster);
    Optional<OutputFile> csv = csv(arguments, roster);
    List<Grade> grades = new ArrayList<>();
    Exit exit = Exit.OK;
    for (Candidate candidate : candidates) {
      current.set("[" + (grades.size() + 1) + "/" + candidates.size() + "] " + candidate.name());
      Grade grade = candidate.grade(checks);
      grades.add(grade);
      // After every row, so that Ctrl-C loses none; but a pipe would get each of the drafts.
      if (csv.isPresent() && (!csv.get().isStream() || grades.size() == candidates.size())) {
        csv.get().replace(out -> Grade.writeCsv(grades, out));
      }
      console.print(grade.text());
      exit = exit.or(exitFor(grade.mark()));
    }
    if (grades.size() > 1) {
      long passed = grades.stream().filter(grade -> grade.mark() == Grade.Mark.PASSED).count();
      console.print(passed + " of " + grades.size() + " passed\n");
    }
    return exit;
  }

  private static List<Candidate> candidates(Arguments arguments, Roster roster) {
    Candidates choice = new Candidates(roster);
    Optional<String> codec = arguments.text(SolverChoice.CODEC);
    List<String> strategies = arguments.texts(SolverChoice.STRATEGY);
    Map<String, String> externals = PluginOptions.externals(arguments);
    List<Candidate> candidates = new ArrayList<>(choice.brokenPlugins());
    try {
      codec.ifPresent(name -> candidates.addAll(choice.codecs(name)));
      for (String names : strategies) {
        for (String name : names.split(",", -1)) {
          candidates.addAll(choice.strategies(name.strip(), codec.orElse(null)));
        }
      }
    } catch (IllegalArgumentException refusal) {
      // The name may be unknown only because its plugin is broken.
      List<String> lines = new ArrayList<>(roster.problems());
      lines.add(String.valueOf(refusal.getMessage()));
      throw new UsageException(String.join("\n", lines));
    }
    boolean unnamed = codec.isEmpty() && strategies.isEmpty();
    if (unnamed && (externals.isEmpty() || !roster.plugins().isEmpty())) {
      candidates.addAll(choice.everything());
    }
    externals.forEach((name, command) -> candidates.add(Candidates.external(name, command)));
    return candidates;
  }

  private static Optional<OutputFile> csv(Arguments arguments, Roster roster) throws IOException {
    Optional<Path> path = arguments.text(CSV).map(PluginOptions::path);
    if (path.isEmpty()) {
      return Optional.empty();
    }
    OutputFile file = OutputFile.checked(path.get());
    for (Plugin plugin : roster.plugins()) {
      if (file.overwrites(plugin.path())) {
        throw new UsageException(CSV + " would overwrite the plugin " + plugin.path());
      }
    }
    return Optional.of(file);
  }

  private static Exit exitFor(Grade.Mark mark) {
    return switch (mark) {
      case PASSED -> Exit.OK;
      case DECLINED -> Exit.UNANSWERED;
      case FAILED -> Exit.WRONG;
      case UNUSABLE -> Exit.BAD_INPUT;
    };
  }
}
