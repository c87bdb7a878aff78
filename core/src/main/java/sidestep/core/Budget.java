package sidestep.core;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLists;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The time, memory and cancellation of one search, and the place where it reports its progress.
 *
 * <p>A simple search calls {@link #expand} for each state and nothing else. At a limit, the call
 * throws {@link LimitReached}, and the search ends with the bounds that it has reported.
 *
 * <p>Only {@link #cancel}, {@link #isCancelled} and {@link #progress} may be called from another
 * thread.
 */
public final class Budget {
  private static final long NANOS_BETWEEN_CHECKS = 1_000_000;
  private static final int MAX_STRIDE = 1 << 12;
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private final long timeLimit;
  private final MemoryAccount memory;
  private final LongArrayList frontier = new LongArrayList();
  private long started = System.nanoTime();
  private long lastCheck = started;
  private long expanded;
  private long generated;
  private long nextCheck;
  private int stride = 1; // expansions between looks at the clock, adapted to their cost

  private volatile boolean cancelled;
  private volatile long expandedAtLastCheck;
  private volatile long lowerBound;
  private volatile @Nullable Plan best;
  private volatile @Nullable Progress relayed;

  /** Makes the budget of one search. Its clock starts when the search does. */
  public Budget(Limits limits) {
    timeLimit = limits.time().isPresent() ? limits.time().get().toNanos() : Long.MAX_VALUE;
    memory = new MemoryAccount(limits);
  }

  /** Counts one expanded state and its successors. Cheap enough for the innermost loop. */
  public void expand(int successors) {
    count(1, successors);
  }

  /** Counts several expanded states and all their successors at once. */
  public void count(long states, long successors) {
    expanded += states;
    generated += successors;
    if (expanded >= nextCheck) {
      checkpoint();
    }
  }

  /** Ends the search if it is out of time or cancelled. For long work that expands no state. */
  public void checkpoint() {
    long now = System.nanoTime();
    stride = now - lastCheck < NANOS_BETWEEN_CHECKS ? Math.min(2 * stride, MAX_STRIDE) : 1;
    lastCheck = now;
    nextCheck = expanded + stride;
    expandedAtLastCheck = expanded;
    if (cancelled) {
      throw new LimitReached(StopReason.CANCELLED, "interrupted");
    }
    if (now - started > timeLimit) {
      throw new LimitReached(StopReason.TIME, "reached the time limit of " + Units.time(timeLimit));
    }
  }

  /** Claims memory before it is allocated, and ends the search if that passes the limit. */
  public void reserve(long bytes) {
    memory.reserve(bytes, "the search");
  }

  /** Claims the memory of a plan that is about to be built. The refusal gives its length. */
  public void reservePlan(long moves) {
    long bytes = moves > Plan.MAX_MOVES ? Long.MAX_VALUE : moves * Plan.BYTES_PER_MOVE;
    memory.reserve(bytes, "a plan of " + moves + " moves");
  }

  /** Gives back reserved memory. Whatever is left is given back when the search ends. */
  public void release(long bytes) {
    memory.release(bytes);
  }

  /** Returns how much more may be reserved. It does not depend on other searches. */
  public long availableBytes() {
    return memory.available();
  }

  /** Returns the array, or a reserved copy about twice as long if it is shorter than needed. */
  public int[] grow(int[] array, long needed) {
    return needed <= array.length
        ? array
        : Arrays.copyOf(array, reserveGrowth(array.length, needed, Integer.BYTES));
  }

  /** Returns the array, or a reserved copy about twice as long if it is shorter than needed. */
  public long[] grow(long[] array, long needed) {
    return needed <= array.length
        ? array
        : Arrays.copyOf(array, reserveGrowth(array.length, needed, Long.BYTES));
  }

  private int reserveGrowth(int length, long needed, int elementBytes) {
    if (needed > MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY, "the search outgrew the longest Java array");
    }
    long grown = Math.max(needed, Math.min(2L * length, MAX_ARRAY_LENGTH));
    reserve(grown * elementBytes); // both copies are alive for a moment
    release((long) length * elementBytes);
    return (int) grown;
  }

  /** Reports the size of the frontier at the next depth: at depth 0 first, then 1, and so on. */
  public void frontier(long size) {
    frontier.add(size);
  }

  /** Reports a proof that no plan has fewer moves than this. The highest bound is kept. */
  public void lowerBound(long moves) {
    if (moves > lowerBound) {
      lowerBound = moves;
    }
  }

  /** Reports a plan that may not be the shortest. The shortest one offered is kept. */
  public void offer(Plan plan) {
    Plan current = best;
    if (current == null || plan.length() < current.length()) {
      best = plan;
    }
  }

  /** Returns the outcome of an incomplete search that has no answer, with the bounds so far. */
  public Outcome giveUp(String message) {
    return stopped(StopReason.GAVE_UP, message);
  }

  /** Asks the search to stop at its next check. */
  public void cancel() {
    cancelled = true;
  }

  /** Returns whether the search has been asked to stop. */
  public boolean isCancelled() {
    return cancelled;
  }

  /**
   * Returns whether the search was stopped by the heap, not its own limit, and so might finish with
   * the heap to itself.
   */
  public boolean heapWasShort() {
    return memory.heapWasShort();
  }

  /** Reports the progress of a search in another process. For solvers; strategies have no need. */
  public void relay(Progress progress) {
    relayed = progress;
  }

  /** Returns how far the search has come. */
  public Progress progress() {
    Progress elsewhere = relayed;
    if (elsewhere != null) {
      return elsewhere;
    }
    Plan plan = best;
    return new Progress(
        expandedAtLastCheck,
        lowerBound,
        plan == null ? OptionalInt.empty() : OptionalInt.of(plan.length()));
  }

  void start() {
    started = System.nanoTime();
    lastCheck = started;
  }

  Outcome.Stopped stopped(StopReason reason, String message) {
    return new Outcome.Stopped(reason, message, lowerBound, Optional.ofNullable(best));
  }

  Outcome.Stopped ranOutOfHeap() {
    memory.noteFullHeap();
    return stopped(StopReason.MEMORY, Planner.HEAP_RAN_OUT);
  }

  Stats finish() {
    long nanos = System.nanoTime() - started;
    memory.release(Long.MAX_VALUE);
    return new Stats(expanded, generated, memory.peak(), nanos, LongLists.unmodifiable(frontier));
  }
}
