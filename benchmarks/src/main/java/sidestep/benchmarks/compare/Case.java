package sidestep.benchmarks.compare;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle of a race, and how each contestant did on it.
 *
 * @param file the input, as the user named it
 * @param number the puzzle's place in that file, from 1
 * @param title what the file calls it, if anything
 * @param vertices the number of vertices
 * @param edges the number of edges
 * @param obstacles the number of obstacles
 * @param measurements one for each of {@link Comparison#contestants}, in the same order
 */
public record Case(
    String file,
    int number,
    @Nullable String title,
    int vertices,
    int edges,
    int obstacles,
    List<Measurement> measurements) {

  /** Returns what to call this puzzle, as in {@code yard.json, case 3 (north gate)}. */
  public String label() {
    return file + ", case " + number + (title == null ? "" : " (" + title + ")");
  }

  /** Returns the length of the shortest legal plan that anyone found, or null if there is none. */
  public @Nullable Integer bestMoves() {
    Integer best = null;
    for (Measurement measurement : measurements) {
      Integer moves = measurement.moves();
      if (moves != null && (best == null || moves < best)) {
        best = moves;
      }
    }
    return best;
  }
}
