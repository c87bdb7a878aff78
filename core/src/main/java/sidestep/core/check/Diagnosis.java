package sidestep.core.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sidestep.core.Limits;
import sidestep.core.Puzzle;
import sidestep.core.Solver;
import sidestep.core.check.Exam.Question;
import sidestep.core.check.Exam.Stage;

/**
 * Turns the first failure of a check into the smallest one that can be had.
 *
 * <p>A failure that does not recur in a fresh solver is put down to the puzzles before it. Any
 * other is shrunk, and the result is reported only once it too has failed in a fresh solver.
 */
final class Diagnosis {
  /** Each step that keeps a hang costs a whole time limit, so hangs are shrunk under this one. */
  private static final Duration HANG_TRIAL = Duration.ofSeconds(1);

  private static final Duration SHRINKING_TIME = Duration.ofSeconds(20);

  private final Exam exam;
  private final Function<Limits, ? extends Solver> solvers;
  private final Limits limits;
  private final Limits trialLimits;
  private final Failure first;
  private final long deadline;

  Diagnosis(Exam exam, Function<Limits, ? extends Solver> solvers, Limits limits, Failure first) {
    this.exam = exam;
    this.solvers = solvers;
    this.limits = limits;
    this.first = first;
    Duration time = limits.time().orElse(HANG_TRIAL);
    boolean shorten = first.fault() == Fault.HANG && time.compareTo(HANG_TRIAL) > 0;
    trialLimits = shorten ? limits.withTime(HANG_TRIAL) : limits;
    deadline = System.nanoTime() + SHRINKING_TIME.toNanos();
  }

  /**
   * Returns the failure to report.
   *
   * @param before the puzzles that the same solver passed before it failed
   * @param remaining the stages that it did not reach
   */
  Failure conclude(List<Puzzle> before, List<Stage> remaining) {
    if (!before.isEmpty() && afresh(List.of(), first.puzzle(), trialLimits).isEmpty()) {
      return blame(before);
    }
    Failure smallest = first;
    for (Stage stage : remaining) {
      if (stage.exhaustive()) {
        int vertices = smallest.puzzle().vertexCount();
        Stream<Question> smaller =
            stage.questions().get().takeWhile(next -> next.puzzle().vertexCount() < vertices);
        smallest = recurrence(smaller).orElse(smallest);
      }
    }
    smallest = shrink(smallest);
    return smallest.equals(first)
        ? first
        : afresh(List.of(), smallest.puzzle(), limits).orElse(first);
  }

  private Failure shrink(Failure failure) {
    Optional<Failure> next = Optional.of(failure);
    Failure smallest = failure;
    while (next.isPresent()) {
      smallest = next.get();
      Stream<Puzzle> simpler = Simplifications.of(smallest.puzzle());
      next = recurrence(simpler.flatMap(puzzle -> exam.question(puzzle).stream()));
    }
    return smallest;
  }

  /** Returns the first failure of the same kind, if there is one before time runs out. */
  private Optional<Failure> recurrence(Stream<Question> questions) {
    try (Sitting sitting = new Sitting(solvers.apply(trialLimits), exam)) {
      return questions
          .takeWhile(question -> System.nanoTime() - deadline < 0)
          .flatMap(question -> sitting.ask(question).stream())
          .filter(failure -> failure.fault() == first.fault())
          .findFirst();
    }
  }

  /** Halves the earlier puzzles for as long as one half is enough to bring the failure back. */
  private Failure blame(List<Puzzle> before) {
    Optional<Failure> failure = afresh(before, first.puzzle(), trialLimits);
    if (failure.isEmpty()) {
      String doubt = "; it did not recur, so the code may depend on chance or on timing";
      return first.explained(first.fault(), first.detail() + doubt, List.of());
    }
    List<Puzzle> needed = before;
    for (boolean halved = true; halved && needed.size() > 1; ) {
      halved = false;
      int middle = needed.size() / 2;
      for (List<Puzzle> half :
          List.of(needed.subList(0, middle), needed.subList(middle, needed.size()))) {
        Optional<Failure> again = afresh(half, first.puzzle(), trialLimits);
        if (again.isPresent()) {
          failure = again;
          needed = half;
          halved = true;
          break;
        }
      }
    }
    String others = needed.size() == 1 ? "another" : needed.size() + " others";
    String detail =
        "a puzzle is right on its own but not after "
            + others
            + ", so look for a static field ("
            + failure.get().summary()
            + ")";
    return failure.get().explained(Fault.KEPT_STATE, detail, needed);
  }

  /** Gives a fresh solver some puzzles, and returns what is wrong with its answer to one more. */
  private Optional<Failure> afresh(List<Puzzle> before, Puzzle last, Limits within) {
    try (Solver solver = solvers.apply(within)) {
      before.forEach(solver::solve);
      return exam.question(last).flatMap(question -> question.marker().apply(solver.solve(last)));
    }
  }
}
