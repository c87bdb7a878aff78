/** Builds a legal plan, not always a shortest one, for any puzzle that has one. */
@NullMarked
package sidestep.strategies.solvability;

import org.jspecify.annotations.NullMarked;
