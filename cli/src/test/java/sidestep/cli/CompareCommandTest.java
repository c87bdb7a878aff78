package sidestep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  @TempDir Path folder;

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  @Test
  void racesOnSeveralFormatsAndReportsASavedRaceAgain() throws IOException {
    Run run =
        Run.withInput(
            "R.\noT\n",
            "compare",
            Run.SAMPLE,
            "-",
            "--strategy",
            "tree-dp, astar",
            "--warm-up",
            "1ms",
            "--csv",
            file("race.csv"),
            "--json",
            file("race.json"));
    assertEquals(new Run(0, run.out(), ""), run); // a declined puzzle is a result
    List<String> rows = Files.readAllLines(folder.resolve("race.csv"));
    assertEquals(9, rows.size());
    assertTrue(rows.get(3).contains(",optimal,16,"), rows.get(3));
    assertTrue(rows.get(4).startsWith("tree-dp,<stdin>,1,,4,4,1,declined,"), rows.get(4));

    assertEquals(run, Run.of("compare", "--from", file("race.json"), "--csv", file("again.csv")));
    assertEquals(rows, Files.readAllLines(folder.resolve("again.csv")));
    assertEquals(run, Run.of("compare", "--from", file("race.json"), "--html", file("race.html")));
    assertTrue(Files.readString(folder.resolve("race.html")).contains("<span>tree-dp</span>"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesToTheStandardStreamsThatAreOpen() {
    Run run =
        Run.of(
            "compare",
            Run.SAMPLE,
            "--strategy",
            "tree-dp",
            "--warm-up",
            "0s",
            "--csv",
            "/dev/stdout",
            "--json",
            "/dev/stderr");

    assertTrue(
        run.out().startsWith("contestant,") && run.out().contains("\nContestant "), run::out);
    assertTrue(run.err().startsWith("{\"format\""), run::err);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWrongAnswerComesFirstAndExitsWithOne() {
    Run run =
        Run.of(
            "compare",
            Run.SAMPLE,
            "--strategy",
            "auto",
            "--warm-up",
            "1ms",
            "--runs",
            "1",
            "--external",
            "lazy=echo Case 1: -1");
    assertEquals(1, run.exit());
    assertTrue(run.out().startsWith("Disagreement: wrong answers on 3 puzzles."), run.out());
    assertTrue(
        run.out().contains("lazy: says that there is no plan, but auto has a legal plan of 3"));
  }

  @Test
  void aBrokenPluginIsReportedByEveryCommandThatTakesOne() {
    String message =
        "sidestep: plugin " + file("x.jar") + ": there is no such jar or classes folder\n";
    assertEquals(new Run(2, "", message), Run.of("solve", Run.SAMPLE, "--plugin", file("x.jar")));
    assertEquals(
        new Run(2, Run.of("strategies").out(), message),
        Run.of("strategies", "--plugin", file("x.jar")));
    Run race =
        Run.of(
            "compare",
            Run.SAMPLE,
            "--strategy",
            "auto",
            "--warm-up",
            "1ms",
            "--plugin",
            file("x.jar"));
    assertEquals(new Run(2, race.out(), message), race);
    assertTrue(race.out().contains("\nauto "), race.out()); // the others still race
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                 | name a FILE
          @in --strategy astr                | Did you mean 'astar'?
          @in --strategy tree-dp:ranked      | tree-dp takes no codec
          @in --strategy ,                   | is NAME or NAME:CODEC, not ''
          @in --external ./a.out             | is not NAME=COMMAND
          @in --runs 0                       | --runs: 0 is outside
          @in --csv @none/a.csv              | its folder does not exist
          @in --csv @in                      | --csv would overwrite
          @in --csv @out --json @out         | --csv would overwrite
          --from @in --strategy astar        | takes only files to write
          --from @in                         | not a file that compare --json wrote
          """)
  void refusesBeforeTheRaceStarts(String line, String message) throws IOException {
    Files.copy(Path.of(Run.SAMPLE), folder.resolve("in"));
    String[] args = ("compare " + line).split(" ");
    for (int i = 0; i < args.length; i++) {
      args[i] = args[i].startsWith("@") ? file(args[i].substring(1)) : args[i];
    }
    Run run = Run.of(args);
    assertEquals(new Run(2, "", run.err()), run);
    assertTrue(run.err().contains(message), run.err());
  }
}
