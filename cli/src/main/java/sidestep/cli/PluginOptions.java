package sidestep.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sidestep.benchmarks.worker.PluginFiles;
import sidestep.benchmarks.worker.Roster;
import sidestep.core.Printable;

/** {@code --plugin} and {@code --external}: other people's code, for every command that runs it. */
final class PluginOptions {
  static final String PLUGIN = "--plugin";
  static final String EXTERNAL = "--external";

  private PluginOptions() {}

  static void declarePlugin(Syntax syntax) {
    syntax.repeatable(
        PLUGIN,
        "JAR",
        "Strategies and codecs in a jar, a classes folder or a folder of jars. They run with your"
            + " rights. Repeatable; *.jar works too.");
  }

  static void declareExternal(Syntax syntax) {
    syntax.repeatable(
        EXTERNAL,
        "NAME=COMMAND",
        "A shell command that answers one judge-format tree on its standard input. Repeatable.");
  }

  static List<Path> plugins(Arguments arguments) {
    List<Path> paths = new ArrayList<>();
    for (String text : arguments.texts(PLUGIN)) {
      paths.add(Arguments.path(text));
    }
    return paths;
  }

  /** Looks into the plugins, and says which files in their folders it passes over. */
  static Roster roster(Arguments arguments, Console console) {
    List<Path> paths = plugins(arguments);
    for (Path file : PluginFiles.at(paths).ignored()) {
      console.warn(Printable.of("ignoring " + file + ": it is not a jar"));
    }
    return Roster.of(paths);
  }

  /** Repeats {@code --plugin} before each further jar that the shell made of {@code *.jar}. */
  static List<String> spelledOut(List<String> words) {
    List<String> spelled = new ArrayList<>();
    for (String word : words) {
      boolean followsPlugin = spelled.size() > 1 && spelled.get(spelled.size() - 2).equals(PLUGIN);
      if (followsPlugin && !word.startsWith("-") && PluginFiles.isJar(word)) {
        spelled.add(PLUGIN);
      }
      spelled.add(word);
    }
    return spelled;
  }

  /** Returns the commands by name, in the order given. */
  static Map<String, String> externals(Arguments arguments) {
    Map<String, String> commands = new LinkedHashMap<>();
    for (String text : arguments.texts(EXTERNAL)) {
      int equals = text.indexOf('=');
      if (equals < 1 || text.substring(equals + 1).isBlank()) {
        throw new UsageException(
            EXTERNAL + ": '" + text + "' is not NAME=COMMAND, as in cpp=./a.out");
      }
      String name = text.substring(0, equals);
      if (commands.put(name, text.substring(equals + 1)) != null) {
        throw new UsageException(EXTERNAL + ": two commands are named '" + name + "'");
      }
    }
    return commands;
  }
}
