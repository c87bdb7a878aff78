/** The {@code sidestep} command: it parses, wires and prints. */
@NullMarked
package sidestep.cli;

import org.jspecify.annotations.NullMarked;
