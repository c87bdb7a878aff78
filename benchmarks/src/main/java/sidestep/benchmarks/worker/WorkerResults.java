package sidestep.benchmarks.worker;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Optional;
import sidestep.core.Budget;
import sidestep.core.Limits;
import sidestep.core.Outcome;
import sidestep.core.Planner;
import sidestep.core.Progress;
import sidestep.core.Puzzle;
import sidestep.core.Result;
import sidestep.core.Stats;
import sidestep.core.Status;
import sidestep.core.StopReason;
import sidestep.core.Units;

/**
 * Turns what a worker said, or the way in which it died, into a result.
 *
 * @param name what the user calls the solver
 * @param builtIn whether it is a built-in strategy, which may credit another with its work
 */
record WorkerResults(String name, boolean builtIn, Limits limits) {
  /** Replays a worker's plan, since plugin code shared a heap with the worker's own replay. */
  Result adopt(Puzzle puzzle, Result sent) {
    if (sent.plan().isPresent()) {
      Result replayed =
          Result.of(puzzle, Outcome.solved(sent.plan().get()), name, true, sent.stats());
      if (replayed.status() == Status.FAILED) {
        return replayed;
      }
    }
    return new Result(
        sent.status(),
        sent.plan(),
        sent.lowerBound(),
        sent.stopReason(),
        sent.message().equals(Planner.HEAP_RAN_OUT) ? outOfMemory() : sent.message(),
        builtIn ? sent.strategy() : name,
        sent.stats(),
        sent.illegalPlan());
  }

  /** Closes a worker whose wire has failed, and returns the result of its last puzzle. */
  Result ofLoss(WorkerProcess lost, Budget budget, Progress last, long nanos) {
    String ending = lost.ending();
    if (budget.isCancelled() || Thread.currentThread().isInterrupted()) {
      return stopped(StopReason.CANCELLED, "interrupted", last, nanos);
    }
    if (lost.wasOverdue()) {
      String limit =
          limits.time().map(time -> " of " + Units.time(time.toNanos())).orElse(" for loading");
      return stopped(StopReason.TIME, "was killed past the time limit" + limit, last, nanos);
    }
    return lost.ranOutOfMemory()
        ? stopped(StopReason.MEMORY, outOfMemory(), last, nanos)
        : Result.failed(name, "crashed: " + ending, stats(last, nanos));
  }

  /** Returns the result of a plan that this process has no room to receive. */
  Result ofFullHeap(Progress last, long nanos) {
    return stopped(StopReason.MEMORY, Planner.HEAP_RAN_OUT, last, nanos);
  }

  private String outOfMemory() {
    long limit = limits.memoryBytes().orElse(Long.MAX_VALUE);
    return limit < Runtime.getRuntime().maxMemory()
        ? "reached the memory limit of " + Units.size(limit)
        : Planner.HEAP_RAN_OUT;
  }

  private Result stopped(StopReason reason, String message, Progress last, long nanos) {
    return new Result(
        Status.STOPPED,
        Optional.empty(),
        last.lowerBound(),
        Optional.of(reason),
        message,
        name,
        stats(last, nanos));
  }

  private static Stats stats(Progress last, long nanos) {
    return new Stats(last.expanded(), 0, 0, nanos, LongList.of());
  }
}
