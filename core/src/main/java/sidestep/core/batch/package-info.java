/** Solves a stream of puzzles on several threads, with results in input order. */
@NullMarked
package sidestep.core.batch;

import org.jspecify.annotations.NullMarked;
