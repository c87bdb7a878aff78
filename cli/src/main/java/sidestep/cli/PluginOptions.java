package sidestep.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
            + " rights. Repeatable.");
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
      paths.add(path(text));
    }
    return paths;
  }

  static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException refusal) {
      throw new UsageException(refusal);
    }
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
