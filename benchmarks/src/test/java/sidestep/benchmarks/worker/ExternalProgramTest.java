package sidestep.benchmarks.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sidestep.benchmarks.worker.WorkerSolverTest.FORK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sidestep.core.Limits;
import sidestep.core.Plan;
import sidestep.core.Result;
import sidestep.core.Status;
import sidestep.core.StopReason;
import sidestep.core.VertexNames;
import sidestep.core.format.PuzzleReader;

@EnabledOnOs(OS.LINUX)
class ExternalProgramTest {
  @TempDir static Path folder;
  private static WorkerSolver solver; // one worker, whose script each test rewrites

  @BeforeAll
  static void start() {
    Limits limits = Limits.NONE.withTime(Duration.ofSeconds(2)).withMemory(16 << 20);
    solver = WorkerSolver.external("script", "cd '" + folder + "' && . ./script", limits);
  }

  @AfterAll
  static void stop() {
    solver.close();
  }

  private static Result run(String script) throws IOException {
    Files.writeString(folder.resolve("script"), script);
    return solver.solve(FORK.withNames(new VertexNames.Numbers(0, 4)));
  }

  private static long pidIn(String file) throws IOException {
    return Long.parseLong(Files.readString(folder.resolve(file)).strip());
  }

  @Test
  void speaksTheJudgeFormatWhateverThePuzzleCallsItsVertices() throws IOException {
    Result result = run("cat > input; echo noise >&2; printf 'Case 1: 3\\n2 4\\n1 2\\n2 3\\n'");
    assertEquals("1\n4 1 1 3\n2\n1 2\n2 3\n2 4\n", Files.readString(folder.resolve("input")));
    assertEquals(Status.OPTIMAL, result.status());
    assertEquals(Optional.of(Plan.of(1, 3, 0, 1, 1, 2)), result.plan());
    assertEquals("script", result.strategy());
    assertEquals(Status.DECLINED, solver.solve(PuzzleReader.parse("R.\n.T").get(0)).status());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          echo 'Case 1: -1'            | UNSOLVABLE | ``
          echo 'Case 1: unknown'       | STOPPED    | answered unknown
          true                         | FAILED     | unreadable answer
          echo garbage                 | FAILED     | 'garbage'
          echo 'Case 1: 3'             | FAILED     | but no moves
          printf 'Case 1: 1\\n1 2\\n'  | FAILED     | illegal plan: move 1
          echo bad index >&2; exit 3   | FAILED     | status 3 after printing: bad index
          kill -SEGV $$                | FAILED     | segmentation fault
          ./no-such-program            | FAILED     | command not found
          yes                          | FAILED     | printed more than 4 MiB
          x=$(yes)                     | STOPPED    | memory limit of 16 MiB
          """)
  void reportsWhatAProgramDid(String script, Status status, String message) throws IOException {
    Result result = run(script);
    assertEquals(status, result.status(), result.message());
    assertTrue(result.message().contains(message), result.message());
  }

  @Test
  void aHangIsStoppedWithAllThatItStarted() throws Exception {
    Result result = run("(sleep 600 & echo $! > orphan); yes >&2");
    assertEquals(Optional.of(StopReason.TIME), result.stopReason());
    Processes.awaitEnd(pidIn("orphan"));
  }

  @Test
  void nothingOutlivesAKilledParent() throws Exception {
    Path pid = folder.resolve("sleeper");
    Process parent =
        new ProcessBuilder(
                ProcessHandle.current().info().command().get(),
                "-cp",
                System.getProperty("java.class.path"),
                Parent.class.getName(),
                "echo $$ > '" + pid + "'; exec sleep 600")
            .start();
    long worker;
    try {
      Processes.await("the program", () -> pid.toFile().length() > 0);
      worker = parent.children().findFirst().get().pid();
    } finally {
      parent.destroyForcibly();
    }
    Processes.awaitEnd(worker);
    Processes.awaitEnd(pidIn("sleeper"));
  }

  /** Runs the command that it is given, without limits. */
  public static final class Parent {
    private Parent() {}

    public static void main(String[] arguments) {
      WorkerSolver.external("sleeper", arguments[0], Limits.NONE).solve(FORK);
    }
  }
}
