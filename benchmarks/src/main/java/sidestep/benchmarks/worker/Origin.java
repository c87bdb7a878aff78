package sidestep.benchmarks.worker;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a strategy or codec comes from.
 *
 * @param className the class that implements it
 * @param plugin the jar or classes folder that holds the class; null for Sidestep's own class path
 */
public record Origin(String className, @Nullable Path plugin) {
  static Origin builtIn(Class<?> type) {
    return new Origin(type.getName(), null);
  }

  /** Returns whether the class is a plugin's, and so may be loaded only in a worker. */
  public boolean isPlugin() {
    return plugin != null;
  }
}
