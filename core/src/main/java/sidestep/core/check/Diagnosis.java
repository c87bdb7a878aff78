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
    if (!before.isEmpty() && isRightAlone(first)) {
      return blameAmongSmaller(remaining).or(() -> blame(first, before)).orElseGet(this::elusive);
    }
    Failure smallest = first;
    try (Sitting sitting = new Sitting(solvers.apply(trialLimits), exam)) {
      for (Stage stage : remaining) {
        smallest = recurrence(sitting, smaller(stage, smallest)).orElse(smallest);
      }
      for (Optional<Failure> next = Optional.of(smallest); next.isPresent(); ) {
        smallest = next.get();
        Stream<Puzzle> simpler = Simplifications.of(smallest.puzzle());
        next = recurrence(sitting, simpler.flatMap(puzzle -> exam.question(puzzle).stream()));
      }
    }
    return smallest.equals(first)
        ? first
        : afresh(List.of(), smallest.puzzle(), limits).orElse(first);
  }

  /** Returns the questions of an exhaustive stage that have fewer vertices than a failure. */
  private static Stream<Question> smaller(Stage stage, Failure failure) {
    int vertices = failure.puzzle().vertexCount();
    return stage.exhaustive()
        ? stage.questions().get().takeWhile(next -> next.puzzle().vertexCount() < vertices)
        : Stream.empty();
  }

  /** Returns the first failure of the same kind, if there is one before time runs out. */
  private Optional<Failure> recurrence(Sitting sitting, Stream<Question> questions) {
    return sitting
        .failures(questions.takeWhile(question -> System.nanoTime() - deadline < 0))
        .filter(failure -> failure.fault() == first.fault())
        .findFirst();
  }

  /** Kept state mostly shows among the very smallest puzzles too. */
  private Optional<Failure> blameAmongSmaller(List<Stage> remaining) {
    try (Sitting sitting = new Sitting(solvers.apply(trialLimits), exam)) {
      return sitting
          .failures(remaining.stream().flatMap(stage -> smaller(stage, first)))
          .findFirst()
          .filter(this::isRightAlone)
          .flatMap(failure -> blame(failure, sitting.passed()));
    }
  }

  /** Halves the earlier puzzles for as long as one half is enough to bring the failure back. */
  private Optional<Failure> blame(Failure seen, List<Puzzle> before) {
    return afresh(before, seen.puzzle(), trialLimits)
        .map(
            failure ->
                halves(before)
                    .flatMap(half -> blame(failure, half).stream())
                    .findFirst()
                    .orElseGet(() -> keptState(failure, before)));
  }

  private static Stream<List<Puzzle>> halves(List<Puzzle> puzzles) {
    int middle = puzzles.size() / 2;
    return middle == 0
        ? Stream.empty()
        : Stream.of(puzzles.subList(middle, puzzles.size()), puzzles.subList(0, middle));
  }

  private static Failure keptState(Failure symptom, List<Puzzle> before) {
    String others = before.size() == 1 ? "another" : before.size() + " others";
    String detail = "a puzzle is right on its own but not after " + others;
    String advice = ", so look for a static field (" + symptom.summary() + ")";
    return symptom.explained(Fault.KEPT_STATE, detail + advice, before);
  }

  private Failure elusive() {
    String doubt = "; it did not recur, so the code may depend on chance or on timing";
    return first.explained(first.fault(), first.detail() + doubt, List.of());
  }

  private boolean isRightAlone(Failure failure) {
    return afresh(List.of(), failure.puzzle(), trialLimits).isEmpty();
  }

  /** Gives a fresh solver some puzzles, and returns what is wrong with its answer to one more. */
  private Optional<Failure> afresh(List<Puzzle> before, Puzzle last, Limits within) {
    try (Solver solver = solvers.apply(within)) {
      before.forEach(solver::solve);
      return exam.question(last).flatMap(question -> question.marker().apply(solver.solve(last)));
    }
  }
}
