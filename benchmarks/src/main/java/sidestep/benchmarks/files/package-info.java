/** Writes the files that commands leave behind, without losing or reinterpreting anything. */
@NullMarked
package sidestep.benchmarks.files;

import org.jspecify.annotations.NullMarked;
