/** Seeded, reproducible puzzles on trees, grids and graphs. */
@NullMarked
package sidestep.benchmarks.generate;

import org.jspecify.annotations.NullMarked;
