package sidestep.core.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sidestep.core.Puzzle;

/** The grammar of one format. */
interface PuzzleParser {
  /** Returns the next puzzle, or null after the last. */
  @Nullable Puzzle next(int caseNumber) throws IOException;
}
