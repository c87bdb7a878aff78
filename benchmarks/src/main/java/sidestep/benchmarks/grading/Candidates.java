package sidestep.benchmarks.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sidestep.benchmarks.grading.Candidate.Checkable;
import sidestep.benchmarks.grading.Candidate.Kind;
import sidestep.benchmarks.grading.Candidate.Unusable;
import sidestep.benchmarks.worker.Entry;
import sidestep.benchmarks.worker.Plugin;
import sidestep.benchmarks.worker.Roster;
import sidestep.benchmarks.worker.WorkerSolver;
import sidestep.core.Limits;
import sidestep.core.Solver;
import sidestep.core.check.CodecProbe;
import sidestep.core.check.Coverage;

/**
 * Chooses what to check from a {@link Roster}. Every name is looked up here, so that a mistyped one
 * is an {@link IllegalArgumentException} before the first check starts.
 */
public final class Candidates {
  private final Roster roster;

  /** Chooses from the built-in strategies and codecs, and those of the roster's plugins. */
  public Candidates(Roster roster) {
    this.roster = roster;
  }

  /** Returns the plugins that cannot be loaded. */
  public List<Candidate> brokenPlugins() {
    List<Candidate> broken = new ArrayList<>();
    for (Plugin plugin : roster.plugins()) {
      plugin.problem().ifPresent(problem -> broken.add(unusable(plugin, problem)));
    }
    return broken;
  }

  /** Returns all that the plugins provide or, if there are no plugins, all that is built in. */
  public List<Candidate> everything() {
    boolean fromPlugins = !roster.plugins().isEmpty();
    List<Candidate> all = new ArrayList<>();
    for (Entry strategy : roster.strategies()) {
      if (strategy.origin().isPlugin() == fromPlugins) {
        all.add(strategy(strategy, null));
      }
    }
    for (Entry codec : roster.codecs()) {
      if (codec.origin().isPlugin() == fromPlugins) {
        all.add(codec(codec));
      }
    }
    return all;
  }

  /**
   * Returns the strategy with a name, or each plugin's if several have one.
   *
   * @param name a name, or {@code NAME:CODEC}, whose codec then comes before the other
   * @param codec the codec to run it with; null for the fastest built-in one that fits
   */
  public List<Candidate> strategies(String name, @Nullable String codec) {
    int colon = name.lastIndexOf(':');
    if (colon > 0 && roster.strategies().stream().noneMatch(entry -> answersTo(entry, name))) {
      return strategies(name.substring(0, colon), name.substring(colon + 1));
    }
    return named(name, roster.strategies(), roster::strategy, entry -> strategy(entry, codec));
  }

  /** Returns the codec with a name, or each plugin's if several have one. */
  public List<Candidate> codecs(String name) {
    return named(name, roster.codecs(), roster::codec, this::codec);
  }

  /** Returns a shell command that speaks the judge format. */
  public static Candidate external(String name, String command) {
    return new Checkable(
        name,
        Kind.EXTERNAL,
        Optional.empty(),
        checks ->
            checks
                .withCoverage(Coverage.JUDGE)
                .checkSolver(limits -> WorkerSolver.external(name, command, limits)));
  }

  /**
   * A name that several plugins share was set as coursework, so it also shows who has none. A
   * plugin that takes a built-in's name is checked beside it, lest one pass for the other.
   */
  private List<Candidate> named(
      String name,
      List<Entry> all,
      Function<String, Entry> lookUp,
      Function<Entry, Candidate> candidate) {
    List<Entry> namesakes = all.stream().filter(entry -> answersTo(entry, name)).toList();
    if (namesakes.isEmpty()) {
      return List.of(candidate.apply(lookUp.apply(name)));
    }
    List<Candidate> each = new ArrayList<>(namesakes.stream().map(candidate).toList());
    List<Path> providers = each.stream().flatMap(found -> found.plugin().stream()).toList();
    for (Plugin plugin : roster.plugins()) {
      if (providers.size() > 1
          && plugin.problem().isEmpty()
          && !providers.contains(plugin.path())) {
        each.add(unusable(plugin, "it has nothing named '" + name + "'"));
      }
    }
    return each;
  }

  private static boolean answersTo(Entry entry, String name) {
    return entry.name().equals(name) || entry.name().endsWith("/" + name);
  }

  private Candidate strategy(Entry strategy, @Nullable String codec) {
    if (codec != null && !strategy.takesCodec()) {
      throw new IllegalArgumentException(strategy.name() + " takes no codec");
    }
    boolean pluginCodec = codec != null && roster.codec(codec).origin().isPlugin();
    boolean isolated = pluginCodec || strategy.origin().isPlugin();
    // A worker drops what a plugin prints, which on so many puzzles would bury the report.
    Function<Limits, Solver> solvers =
        limits ->
            isolated
                ? roster.worker(strategy.name(), codec, limits)
                : roster.solver(strategy.name(), codec, limits);
    return new Checkable(
        strategy.name() + (codec == null ? "" : ":" + codec),
        Kind.STRATEGY,
        Optional.ofNullable(strategy.origin().plugin()),
        checks -> checks.checkSolver(solvers));
  }

  private Candidate codec(Entry codec) {
    return new Checkable(
        codec.name(),
        Kind.CODEC,
        Optional.ofNullable(codec.origin().plugin()),
        checks ->
            checks.checkProbe(limits -> roster.examining(codec.name(), CodecProbe.class, limits)));
  }

  private static Candidate unusable(Plugin plugin, String problem) {
    return new Unusable(plugin.label(), Optional.of(plugin.path()), problem);
  }
}
