/** Textbook A* over real states, on any graph. */
@NullMarked
package sidestep.strategies.astar;

import org.jspecify.annotations.NullMarked;
