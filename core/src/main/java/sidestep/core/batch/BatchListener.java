package sidestep.core.batch;

import java.io.IOException;
import sidestep.core.Progress;
import sidestep.core.Puzzle;
import sidestep.core.Result;

/** Takes a {@link Batch}'s results. Calls come from several threads, but never two at once. */
public interface BatchListener {
  /** Takes a result. Cases are counted from 1 and come in order. Throwing ends the batch. */
  void finished(int caseNumber, Puzzle puzzle, Result result) throws IOException;

  /** Called about twenty times a second: the moment to flush output. Throwing ends the batch. */
  default void tick() throws IOException {}

  /** Called after each tick during which the earliest unfinished case is being solved. */
  default void solving(int caseNumber, Progress progress) {}

  /**
   * Called when a case that ran out of memory is about to be tried again with the heap to itself.
   */
  default void retryingAlone(int caseNumber) {}
}
