/** Decides in linear time whether a puzzle has any plan. */
@NullMarked
package sidestep.core.solvability;

import org.jspecify.annotations.NullMarked;
