package sidestep.benchmarks.worker;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A jar or classes folder, and what a worker found in it.
 *
 * @param label the {@code JAR} of {@code JAR/NAME}: the file's stem, behind as many folders as tell
 *     it from the other plugins
 * @param path as the user named it
 * @param strategies under their own names
 * @param codecs under their own names
 * @param problem why it cannot be used and how to mend that, if so; it then provides nothing
 */
public record Plugin(
    String label, Path path, List<Entry> strategies, List<Entry> codecs, Optional<String> problem) {

  static Plugin broken(String label, Path path, String problem) {
    return new Plugin(
        label, path, List.of(), List.of(), Optional.of("plugin " + path + ": " + problem));
  }
}
