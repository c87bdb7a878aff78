/** The built-in ways to pack a state into a {@code long}. */
@NullMarked
package sidestep.strategies.codec;

import org.jspecify.annotations.NullMarked;
