/**
 * The two offline pages: {@link sidestep.benchmarks.pages.PlanPage} plays a plan, and {@link
 * sidestep.benchmarks.pages.ReportPage} shows a comparison.
 *
 * <p>Java decides what is true and words it; the scripts, among this package's resources, only
 * draw.
 */
@NullMarked
package sidestep.benchmarks.pages;

import org.jspecify.annotations.NullMarked;
