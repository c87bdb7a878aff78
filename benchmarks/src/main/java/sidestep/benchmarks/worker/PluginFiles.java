package sidestep.benchmarks.worker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * What some paths stand for. A folder that holds jars, and is no plugin itself, stands for them.
 *
 * @param plugins the jars and classes folders
 * @param ignored whatever else those folders of jars hold, but for hidden files
 */
public record PluginFiles(List<Path> plugins, List<Path> ignored) {
  private static final String JAR = ".jar";

  /** Lists the folders among the paths, and loads nothing. */
  public static PluginFiles at(List<Path> paths) {
    List<Path> plugins = new ArrayList<>();
    List<Path> ignored = new ArrayList<>();
    for (Path path : paths) {
      String[] names = path.toFile().list();
      if (names == null
          || Files.exists(path.resolve("META-INF"))
          || Arrays.stream(names).noneMatch(PluginFiles::isJar)) {
        plugins.add(path);
        continue;
      }
      Arrays.sort(names);
      for (String name : names) {
        if (isJar(name)) {
          plugins.add(path.resolve(name));
        } else if (!name.startsWith(".")) {
          ignored.add(path.resolve(name));
        }
      }
    }
    return new PluginFiles(List.copyOf(plugins), List.copyOf(ignored));
  }

  /** Returns whether a name ends as a jar's does, in either letter case. */
  public static boolean isJar(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(JAR);
  }

  static String withoutJar(String name) {
    return isJar(name) ? name.substring(0, name.length() - JAR.length()) : name;
  }
}
