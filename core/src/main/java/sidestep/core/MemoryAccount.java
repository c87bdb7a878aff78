package sidestep.core;

import java.util.concurrent.atomic.AtomicLong;

/** The memory that one search has reserved, against its own limit and the heap that all share. */
final class MemoryAccount {
  private static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final AtomicLong RESERVED_BY_ALL = new AtomicLong();

  private final long limit;
  private long reserved;
  private long peak;
  private boolean heapWasShort;

  MemoryAccount(Limits limits) {
    // The rest of the heap is for the puzzle itself and for the collector to work in.
    limit = Math.min(limits.memoryBytes().orElse(Long.MAX_VALUE), HEAP / 5 * 4);
  }

  void reserve(long bytes, String purpose) {
    if (bytes > limit - reserved) {
      throw new LimitReached(
          StopReason.MEMORY, purpose + " needs more than the memory limit of " + Units.size(limit));
    }
    reserved += bytes;
    peak = Math.max(peak, reserved);
    // Backing off early keeps a real shortage away from the threads that read and write.
    long all = RESERVED_BY_ALL.addAndGet(bytes);
    if (all > HEAP / 2 && all - reserved > HEAP / 16) {
      heapWasShort = true;
      throw new LimitReached(StopReason.MEMORY, "other searches are using the heap");
    }
  }

  void release(long bytes) {
    long released = Math.min(bytes, reserved);
    reserved -= released;
    RESERVED_BY_ALL.addAndGet(-released);
  }

  void noteFullHeap() {
    heapWasShort = true;
  }

  boolean heapWasShort() {
    return heapWasShort;
  }

  long available() {
    return limit - reserved;
  }

  long peak() {
    return peak;
  }
}
