/** Judges anyone's answers. */
@NullMarked
package sidestep.core.verify;

import org.jspecify.annotations.NullMarked;
