/**
 * A* over robot steps in a relaxed puzzle that forgets what lies far behind the robot. {@code
 * docs/window-astar.md} gives a reading order and the proof that its bound is a lower bound.
 */
@NullMarked
package sidestep.strategies.window;

import org.jspecify.annotations.NullMarked;
