package sidestep.benchmarks.worker;

/** What a parent and its worker say on their {@link Wire}. Both run the same jars. */
enum Message {
  /** To the worker, with a plugin's path. Answered by READY and its entries, or REFUSED. */
  INSPECT,
  /** To the worker, with a {@link Job} and its limits. Answered by READY or REFUSED. */
  OPEN,
  /** To the worker, with puzzles. Answered by READY, then a RESULT for each. */
  SOLVE,
  /** The request is read and accepted. */
  READY,
  /** The request failed, for the reason that follows. */
  REFUSED,
  /** How far the running search has come. May precede any RESULT. */
  PROGRESS,
  /** The result of the next puzzle. */
  RESULT
}
