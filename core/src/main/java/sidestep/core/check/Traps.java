package sidestep.core.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import sidestep.core.Puzzle;
import sidestep.core.format.PuzzleReader;

/**
 * The smallest trees and grids that defeat plausible shortcuts, such as keeping the robot on a
 * shortest path or always fetching the nearest hole. The build copies them from {@code
 * docs/examples/cases}.
 */
final class Traps {
  private static final List<KnownPuzzle> ALL =
      Stream.of("tree-traps.in", "grid-traps.grid")
          .flatMap(file -> read(file).stream())
          .map(KnownPuzzle::of)
          .toList();

  private Traps() {}

  static List<KnownPuzzle> all() {
    return ALL;
  }

  private static List<Puzzle> read(String file) {
    try (InputStream bytes = Objects.requireNonNull(Traps.class.getResourceAsStream(file), file)) {
      return new PuzzleReader(bytes, file, null).remaining();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
