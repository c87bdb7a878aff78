package sidestep.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.inject.Inject;
import sidestep.benchmarks.worker.Entry;
import sidestep.benchmarks.worker.Roster;
import sidestep.core.Planner;
import sidestep.core.Printable;

/** {@code sidestep strategies}. */
final class StrategiesCommand implements Command {
  private final Console console;

  @Inject
  StrategiesCommand(Console console) {
    this.console = console;
  }

  @Override
  public void declare(Syntax syntax) {
    syntax.describe("List the strategies and the state codecs.");
    PluginOptions.declarePlugin(syntax);
    syntax.examples("sidestep strategies", "sidestep strategies --plugin my-bfs.jar");
  }

  @Override
  public Exit run(Arguments arguments) throws IOException {
    Roster roster = PluginOptions.roster(arguments, console);
    StringBuilder text = new StringBuilder("Strategies (--strategy):\n");
    for (Entry strategy : roster.strategies()) {
      String marks =
          (strategy.name().equals(Planner.DEFAULT_STRATEGY) ? " [default]" : "")
              + (strategy.takesCodec() ? " [takes --codec]" : "")
              + (strategy.optimal() ? "" : " [not optimal]");
      text.append(row(strategy, marks));
    }
    text.append("\nCodecs (--codec), fastest first:\n");
    for (Entry codec : roster.codecs()) {
      text.append(row(codec, ""));
    }
    console.print(text.toString());
    roster.problems().forEach(console::warn);
    return roster.problems().isEmpty() ? Exit.OK : Exit.BAD_INPUT;
  }

  private static String row(Entry entry, String marks) {
    Path plugin = entry.origin().plugin();
    String source = plugin == null ? "" : " [from " + plugin + "]";
    return String.format(
        Locale.ROOT,
        "  %-18s %s\n",
        Printable.of(entry.name()),
        Printable.of(entry.description() + marks + source));
  }
}
