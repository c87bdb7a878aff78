package sidestep.core.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sidestep.core.Puzzle;
import sidestep.core.Result;
import sidestep.core.Solver;
import sidestep.core.Status;
import sidestep.core.check.Exam.Question;

/** One life of a solver: the puzzles that it has been given, and how it has done. */
final class Sitting implements AutoCloseable {
  private final Solver solver;
  private final Exam exam;
  private final List<Puzzle> passed = new ArrayList<>();
  private int skipped;
  private int missed;
  private boolean optimal = true;

  Sitting(Solver solver, Exam exam) {
    this.solver = solver;
    this.exam = exam;
  }

  /** Puts questions to the solver, no further than the caller takes the failures. */
  Stream<Failure> failures(Stream<Question> questions) {
    return questions.flatMap(question -> ask(question).stream());
  }

  private Optional<Failure> ask(Question question) {
    Result result = solver.solve(question.puzzle());
    Optional<Failure> failure = question.marker().apply(result);
    if (failure.isEmpty()) {
      passed.add(question.puzzle());
      optimal &= result.status() != Status.FEASIBLE;
      if (exam.isSkipped(result)) {
        skipped++;
        missed += exam.isRequired(question.puzzle()) ? 1 : 0;
      }
    }
    return failure;
  }

  /** Returns the puzzles so far on which nothing was wrong, in order. */
  List<Puzzle> passed() {
    return passed;
  }

  Verdict verdict(Optional<Failure> failure) {
    return new Verdict(passed.size() - skipped, skipped, missed, optimal, failure);
  }

  @Override
  public void close() {
    solver.close();
  }
}
