package sidestep.benchmarks.speed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import sidestep.core.Planner;
import sidestep.core.Puzzle;
import sidestep.core.Result;
import sidestep.core.format.AnswerFormat;
import sidestep.core.format.AnswerWriter;
import sidestep.core.format.PuzzleReader;

/** The library, warm and on one thread: a whole file is read, solved, replayed and written. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class LibraryBenchmark {
  /** The puzzles. */
  @Param("docs/examples/cases/judge-hard.in")
  public String file = "";

  /** The strategy's name. */
  @Param(Planner.DEFAULT_STRATEGY)
  public String strategy = "";

  private byte[] text = {};

  /** Returns the mean nanoseconds for a file. */
  static long measure(Path file, String strategy) throws IOException {
    OptionsBuilder options = new OptionsBuilder();
    options.include(LibraryBenchmark.class.getName()).param("file", file.toString());
    options.param("strategy", strategy).verbosity(VerboseMode.SILENT).shouldFailOnError(true);
    try {
      return Math.round(new Runner(options.build()).runSingle().getPrimaryResult().getScore());
    } catch (RunnerException e) {
      throw new IOException(e);
    }
  }

  /** Loads the file. */
  @Setup
  public void load() throws IOException {
    text = Files.readAllBytes(Path.of(file));
  }

  /** Answers the file. */
  @Benchmark
  public void answer() throws IOException {
    Planner planner = Planner.named(strategy);
    AnswerWriter answers =
        new AnswerWriter(OutputStream.nullOutputStream(), AnswerFormat.JUDGE, false);
    int caseNumber = 0;
    for (Puzzle puzzle : new PuzzleReader(new ByteArrayInputStream(text), file, null).remaining()) {
      Result result = planner.solve(puzzle);
      if (!result.status().isAnswer()) {
        throw new IllegalStateException(result.message());
      }
      answers.write(++caseNumber, puzzle, result);
    }
    answers.flush();
  }
}
