/** Times Sidestep itself, through {@code benchmarks/run}. None of it is installed. */
@NullMarked
package sidestep.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
