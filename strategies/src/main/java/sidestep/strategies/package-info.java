/** The built-in strategies, a package to a family, and the default that picks among them. */
@NullMarked
package sidestep.strategies;

import org.jspecify.annotations.NullMarked;
