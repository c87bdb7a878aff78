package sidestep.core.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sidestep.core.Limits;
import sidestep.core.Solver;
import sidestep.core.StateCodec;
import sidestep.core.Strategy;
import sidestep.core.check.Exam.Stage;

/**
 * The checks behind {@code sidestep check}. In a test of any framework they take one line:
 *
 * <pre>{@code
 * Conformance.assertStrategy(MyBfs.class);
 * }</pre>
 *
 * <p>A strategy meets known traps, every small tree and graph, then seeded random puzzles. A codec
 * meets every state of small graphs, then samples from large ones. The first {@link Fault} ends the
 * check, and is shrunk to a smallest puzzle. An instance can check many solvers, and works out the
 * right answers once.
 */
public final class Conformance {
  /** The seed that is used unless another is chosen. */
  public static final long DEFAULT_SEED = 1;

  private final Coverage coverage;
  private final long seed;
  private final Limits limits;
  private final Consumer<String> progress;
  private final SearchExam searchExam;

  private Conformance(Coverage coverage, long seed, Limits limits, Consumer<String> progress) {
    this.coverage = coverage;
    this.seed = seed;
    this.limits = limits;
    this.progress = progress;
    searchExam = new SearchExam(coverage, seed);
  }

  /**
   * Checks a strategy in this process.
   *
   * @throws AssertionError with a report on a smallest puzzle that it gets wrong
   */
  public static void assertStrategy(Class<? extends Strategy> strategy) {
    standard().checkStrategy(strategy).assertPassed();
  }

  /**
   * Checks a codec in this process.
   *
   * @throws AssertionError with a report on a smallest puzzle that it gets wrong
   */
  public static void assertCodec(Class<? extends StateCodec> codec) {
    standard().checkCodec(codec).assertPassed();
  }

  /** Returns the checks with {@link Coverage#STANDARD} and ten seconds for each puzzle. */
  public static Conformance standard() {
    Limits limits = Limits.NONE.withTime(Duration.ofSeconds(10));
    return new Conformance(Coverage.STANDARD, DEFAULT_SEED, limits, step -> {});
  }

  /** Returns these checks with other puzzles for strategies. */
  public Conformance withCoverage(Coverage coverage) {
    return new Conformance(coverage, seed, limits, progress);
  }

  /** Returns these checks with other random puzzles, and other numberings of the small ones. */
  public Conformance withSeed(long seed) {
    return new Conformance(coverage, seed, limits, progress);
  }

  /** Returns these checks with other limits for each puzzle. */
  public Conformance withLimits(Limits limits) {
    return new Conformance(coverage, seed, limits, progress);
  }

  /** Returns these checks with a listener, which is given the name of each step as it starts. */
  public Conformance withProgress(Consumer<String> progress) {
    return new Conformance(coverage, seed, limits, progress);
  }

  /**
   * Checks a strategy in this process. Its classes are loaded anew to tell whether a static field
   * is at fault. A search that ignores its budget is left running on a daemon thread.
   */
  public Verdict checkStrategy(Class<? extends Strategy> strategy) {
    return checkSolver(within -> new Watchdog(Reloaded.planner(strategy).withLimits(within)));
  }

  /** Checks a codec in this process, as {@link #checkStrategy} does a strategy. */
  public Verdict checkCodec(Class<? extends StateCodec> codec) {
    return checkProbe(within -> new Watchdog(new CodecProbe(Reloaded.codec(codec), within)));
  }

  /**
   * Checks anything that solves puzzles.
   *
   * @param solvers starts a solver that remembers no earlier one, and that keeps to the limits
   */
  public Verdict checkSolver(Function<Limits, ? extends Solver> solvers) {
    return run(searchExam, solvers);
  }

  /**
   * Checks a codec wherever it runs.
   *
   * @param solvers as for {@link #checkSolver}; each is, or stands in for, a {@link CodecProbe}
   */
  public Verdict checkProbe(Function<Limits, ? extends Solver> solvers) {
    return run(new CodecExam(seed), solvers);
  }

  private Verdict run(Exam exam, Function<Limits, ? extends Solver> solvers) {
    List<Stage> stages = exam.stages();
    Sitting sitting = new Sitting(solvers.apply(limits), exam);
    Optional<Failure> failure = Optional.empty();
    int reached = 0;
    try (sitting) {
      while (failure.isEmpty() && reached < stages.size()) {
        Stage stage = stages.get(reached++);
        progress.accept(stage.name());
        failure = sitting.failures(stage.questions().get()).findFirst();
      }
    }
    if (failure.isPresent()) {
      progress.accept("shrinking a failure");
      Diagnosis diagnosis = new Diagnosis(exam, solvers, limits, failure.get());
      failure =
          Optional.of(diagnosis.conclude(sitting.passed(), stages.subList(reached, stages.size())));
    }
    return sitting.verdict(failure);
  }
}
