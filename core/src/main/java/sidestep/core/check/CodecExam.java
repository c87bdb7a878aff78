package sidestep.core.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sidestep.core.Puzzle;
import sidestep.core.Result;
import sidestep.core.Status;

/** Shows a {@link CodecProbe} puzzles of every size, and reads what it finds. */
final class CodecExam implements Exam {
  private static final int SMALL_VERTICES = 12;
  private static final int[] LARGE_VERTICES =
      IntStream.concat(
              IntStream.rangeClosed(SMALL_VERTICES + 1, 70),
              IntStream.of(100, 127, 128, 129, 255, 256, 257, 1000))
          .toArray();

  private final long seed;

  CodecExam(long seed) {
    this.seed = seed;
  }

  @Override
  public List<Stage> stages() {
    return List.of(
        new Stage("all states of small graphs", true, this::small),
        new Stage("sampled states of large graphs", false, this::large));
  }

  private Stream<Question> small() {
    return ask(IntStream.rangeClosed(1, SMALL_VERTICES));
  }

  private Stream<Question> large() {
    return ask(Arrays.stream(LARGE_VERTICES));
  }

  private Stream<Question> ask(IntStream sizes) {
    RandomPuzzles random = new RandomPuzzles(seed);
    return sizes
        .boxed()
        .flatMap(
            n -> obstacleCounts(n).mapToObj(m -> random.connectedGraph(n, m % 3, m, 1 + n % 2)))
        .map(CodecExam::about);
  }

  /** Keys overflow at the edge of what a codec fits: mostly at few obstacles, or at few holes. */
  private static IntStream obstacleCounts(int vertices) {
    return IntStream.range(0, vertices)
        .filter(count -> count < 16 || count == vertices / 2 || count >= vertices - 4);
  }

  @Override
  public Optional<Question> question(Puzzle puzzle) {
    return Optional.of(about(puzzle));
  }

  @Override
  public boolean isRequired(Puzzle puzzle) {
    return puzzle.vertexCount() <= SearchExam.JUDGE_MAX_VERTICES;
  }

  @Override
  public boolean isSkipped(Result result) {
    return result.status() == Status.DECLINED;
  }

  private static Question about(Puzzle puzzle) {
    return new Question(puzzle, result -> mark(puzzle, result));
  }

  private static Optional<Failure> mark(Puzzle puzzle, Result result) {
    String message = result.message();
    for (Fault fault : Fault.values()) {
      String prefix = CodecProbe.prefix(fault);
      if (message.startsWith(prefix)) {
        return Optional.of(failure(fault, message.substring(prefix.length()), puzzle));
      }
    }
    return SearchExam.breakdown(result)
        .map(fault -> failure(fault, SearchExam.cause(result), puzzle));
  }

  private static Failure failure(Fault fault, String detail, Puzzle puzzle) {
    return new Failure(fault, detail, puzzle, Optional.empty(), List.of());
  }
}
