package sidestep.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sidestep.core.Limits;
import sidestep.core.Planner;

/** The strategy, codec, plugins and limits that a command line asks for. */
record SolverChoice(String strategy, Optional<String> codec, List<Path> plugins, Limits limits) {
  static final String STRATEGY = "--strategy";
  static final String CODEC = "--codec";

  static void declareStrategy(Syntax syntax) {
    syntax.option(
        STRATEGY,
        "NAME[:CODEC]",
        "The search; see 'sidestep strategies'. Default: " + Planner.DEFAULT_STRATEGY + ".");
    PluginOptions.declarePlugin(syntax);
  }

  static void declareCodec(Syntax syntax) {
    syntax.option(CODEC, "NAME", "How states are packed. Default: the fastest that fits.");
  }

  /** Reads whichever of the options the command has declared. */
  static SolverChoice of(Arguments arguments, Limits defaults) {
    return new SolverChoice(
        arguments.text(STRATEGY).orElse(Planner.DEFAULT_STRATEGY),
        arguments.text(CODEC),
        PluginOptions.plugins(arguments),
        LimitOptions.read(arguments, defaults));
  }
}
