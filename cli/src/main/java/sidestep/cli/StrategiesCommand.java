package sidestep.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.function.Supplier;
import javax.inject.Inject;
import sidestep.core.Catalog;
import sidestep.core.Planner;
import sidestep.core.StateCodec;
import sidestep.core.Strategy;

/** {@code sidestep strategies}. */
final class StrategiesCommand implements Command {
  private final Console console;
  private final Catalog catalog;

  @Inject
  StrategiesCommand(Console console, Catalog catalog) {
    this.console = console;
    this.catalog = catalog;
  }

  @Override
  public void declare(Syntax syntax) {
    syntax.describe("List the strategies and the state codecs.").examples("sidestep strategies");
  }

  @Override
  public Exit run(Arguments arguments) throws IOException {
    StringBuilder text = new StringBuilder("Strategies (--strategy):\n");
    for (Supplier<Strategy> instances : catalog.strategies().values()) {
      Strategy strategy = instances.get();
      String marks =
          (strategy.name().equals(Planner.DEFAULT_STRATEGY) ? " [default]" : "")
              + (strategy.takesCodec() ? " [takes --codec]" : "")
              + (strategy.isOptimal() ? "" : " [not optimal]");
      text.append(row(strategy.name(), strategy.description() + marks));
    }
    text.append("\nCodecs (--codec), fastest first:\n");
    for (StateCodec codec : catalog.codecs()) {
      text.append(row(codec.name(), codec.description()));
    }
    console.print(text.toString());
    return Exit.OK;
  }

  private static String row(String name, String description) {
    return String.format(Locale.ROOT, "  %-18s %s\n", name, description);
  }
}
