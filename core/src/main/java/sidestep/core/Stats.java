package sidestep.core;

import it.unimi.dsi.fastutil.longs.LongList;

/**
 * The work that a search did. Every strategy counts the same way.
 *
 * @param expanded states whose successors were listed
 * @param generated successors listed, repeats included
 * @param peakBytes the most memory that the search had reserved at once
 * @param nanos wall-clock time of the search, without reading, replay or writing
 * @param frontier the size of the frontier at each depth, if the strategy reports it
 */
public record Stats(long expanded, long generated, long peakBytes, long nanos, LongList frontier) {
  /** The work of a search that never started. */
  public static final Stats NONE = new Stats(0, 0, 0, 0, LongList.of());
}
