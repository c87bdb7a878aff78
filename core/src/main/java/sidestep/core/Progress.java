package sidestep.core;

import java.util.OptionalInt;

/**
 * How far a running search has come.
 *
 * @param expanded states expanded so far
 * @param lowerBound no plan is shorter than this
 * @param bestLength the length of the shortest plan found so far
 */
public record Progress(long expanded, long lowerBound, OptionalInt bestLength) {}
