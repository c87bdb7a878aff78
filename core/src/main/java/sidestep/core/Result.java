package sidestep.core;

import java.util.Optional;

/**
 * A strategy's outcome after its plan has been replayed.
 *
 * @param status what is known
 * @param plan a legal plan: the answer, or the best so far of a stopped search
 * @param lowerBound no plan is shorter than this
 * @param stopReason what stopped a stopped search
 * @param message why there is no answer; empty if there is one
 * @param strategy the name of the strategy that did the work
 * @param stats the work done
 * @param illegalPlan the plan that failed its replay, kept to show its author; never an answer
 */
public record Result(
    Status status,
    Optional<Plan> plan,
    long lowerBound,
    Optional<StopReason> stopReason,
    String message,
    String strategy,
    Stats stats,
    Optional<Plan> illegalPlan) {

  /** Makes a result without an illegal plan. */
  public Result(
      Status status,
      Optional<Plan> plan,
      long lowerBound,
      Optional<StopReason> stopReason,
      String message,
      String strategy,
      Stats stats) {
    this(status, plan, lowerBound, stopReason, message, strategy, stats, Optional.empty());
  }

  /** Returns the result of a puzzle that was not attempted. */
  public static Result declined(String strategy, String reason) {
    return new Result(
        Status.DECLINED, Optional.empty(), 0, Optional.empty(), reason, strategy, Stats.NONE);
  }

  /** Returns the result of a strategy that crashed or broke a rule. */
  public static Result failed(String strategy, String cause, Stats stats) {
    return new Result(Status.FAILED, Optional.empty(), 0, Optional.empty(), cause, strategy, stats);
  }

  /**
   * Replays an outcome's plan and returns the result, which is a failure if the plan is illegal.
   *
   * @param optimal whether the strategy promises shortest plans
   */
  public static Result of(
      Puzzle puzzle, Outcome outcome, String strategy, boolean optimal, Stats stats) {
    Result claim = claimedBy(outcome, strategy, optimal, stats);
    Optional<Replay.Fault> fault =
        claim.plan.isPresent() ? Replay.firstFault(puzzle, claim.plan.get()) : Optional.empty();
    if (fault.isEmpty()) {
      return claim;
    }
    String cause = "illegal plan: " + fault.get().message();
    return new Result(
        Status.FAILED, Optional.empty(), 0, Optional.empty(), cause, strategy, stats, claim.plan);
  }

  private static Result claimedBy(Outcome outcome, String strategy, boolean optimal, Stats stats) {
    if (outcome instanceof Outcome.Solved solved) {
      Plan plan = solved.plan();
      Status status = optimal ? Status.OPTIMAL : Status.FEASIBLE;
      long bound = optimal ? plan.length() : 0;
      return new Result(status, Optional.of(plan), bound, Optional.empty(), "", strategy, stats);
    }
    if (outcome instanceof Outcome.Stopped stopped) {
      return new Result(
          Status.STOPPED,
          stopped.best(),
          stopped.lowerBound(),
          Optional.of(stopped.reason()),
          stopped.message(),
          strategy,
          stats);
    }
    return new Result(
        Status.UNSOLVABLE, Optional.empty(), 0, Optional.empty(), "", strategy, stats);
  }
}
