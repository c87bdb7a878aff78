package sidestep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyCommandTest {
  private static Run verifySample(String answers) {
    return Run.withInput(answers, "verify", Run.SAMPLE, "-");
  }

  @ParameterizedTest
  @ValueSource(strings = {"judge", "json"})
  void acceptsWhatSolveWritesWithNamesInAnyScript(String output, @TempDir Path folder)
      throws IOException {
    String puzzle =
        """
        {"edges": [["dock 1", "通道"], ["通道", "\\"c\\""], ["通道", 7]],
         "robot": "dock 1", "obstacles": ["通道"], "targets": ["\\"c\\""]}
        """;
    String file = Files.writeString(folder.resolve("yard.json"), puzzle).toString();
    String answers = Run.of("solve", file, "--output", output).out();
    assertTrue(answers.contains("\"dock 1\"") && answers.contains("通道"), answers);
    assertEquals(
        new Run(0, "1 correct, 0 wrong, 0 unsettled\n", ""),
        Run.withInput(answers, "verify", file, "-"));
  }

  @Test
  void keepsControlCharactersInNamesOffTheTerminal(@TempDir Path folder) throws IOException {
    String puzzle =
        "{'edges': [['a\\n', 'b']], 'robot': 'a\\n', 'obstacles': [], 'targets': ['b']}"
            .replace('\'', '"');
    String file = Files.writeString(folder.resolve("p.json"), puzzle).toString();
    String out = Run.withInput("Case 1: 0", "verify", file, "-").out();
    assertTrue(out.startsWith("Case 1: wrong: the robot ends on a\\" + "u000A, not"), out);
  }

  @Test
  void saysWhenItComparedOnlyCounts() {
    Run run = verifySample("3\n6\n16\n");
    assertEquals(0, run.exit());
    assertTrue(
        run.out().endsWith("3 had no moves to replay, so only the counts were compared\n"),
        run.out());
  }

  @Test
  void namesEachWrongCaseAndLetsWrongOutrankUnknown() {
    String report =
        """
        Case 1: wrong: move 1 (1 2): 2 already holds an obstacle
        Case 2: wrong: claims that no plan exists, but tree-dp has a plan of 6
        Case 3: unsettled: no answer is given
        0 correct, 2 wrong, 1 unsettled
        """;
    assertEquals(
        new Run(1, report, ""), verifySample("Case 1: 1\n1 2\nCase 2: -1\nCase 3: unknown\n"));
    assertEquals(3, verifySample("3\n6\nunknown\n").exit());
    assertEquals(1, verifySample("3\n6\n16\n4\n").exit());
  }
}
