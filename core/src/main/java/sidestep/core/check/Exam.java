package sidestep.core.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sidestep.core.Puzzle;
import sidestep.core.Result;

/** The puzzles of a check, and how the results are marked. */
interface Exam {
  /** Returns the stages in the order in which they are run. */
  List<Stage> stages();

  /** Returns the question about any other puzzle, unless it would be unfair or too slow to mark. */
  Optional<Question> question(Puzzle puzzle);

  /** Returns whether a result with nothing wrong in it shows nothing right either. */
  boolean isSkipped(Result result);

  /** Returns whether skipping a puzzle costs the pass. */
  boolean isRequired(Puzzle puzzle);

  /**
   * A group of questions.
   *
   * @param name what the user is told that they are
   * @param exhaustive whether they are all puzzles of some kind, those of fewer vertices first
   * @param questions a source of the same questions each time
   */
  record Stage(String name, boolean exhaustive, Supplier<Stream<Question>> questions) {}

  /** A puzzle, and a function that says what is wrong with a result for it. */
  record Question(Puzzle puzzle, Function<Result, Optional<Failure>> marker) {}
}
