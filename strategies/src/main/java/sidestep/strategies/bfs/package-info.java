/** Breadth-first searches over whole states. */
@NullMarked
package sidestep.strategies.bfs;

import org.jspecify.annotations.NullMarked;
