/**
 * Puzzles, plans and the two extension points.
 *
 * <p>To solve a puzzle, start at {@link sidestep.core.Planner}. To write a search, implement {@link
 * sidestep.core.Strategy}; to pack states another way, {@link sidestep.core.StateCodec}.
 */
@NullMarked
package sidestep.core;

import org.jspecify.annotations.NullMarked;
