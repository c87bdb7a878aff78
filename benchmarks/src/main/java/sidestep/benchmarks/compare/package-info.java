/**
 * Races contestants on puzzles. Every output is made from one {@link
 * sidestep.benchmarks.compare.Comparison}.
 */
@NullMarked
package sidestep.benchmarks.compare;

import org.jspecify.annotations.NullMarked;
