/** Reads and writes puzzles and answers. Start at {@link sidestep.core.format.PuzzleReader}. */
@NullMarked
package sidestep.core.format;

import org.jspecify.annotations.NullMarked;
