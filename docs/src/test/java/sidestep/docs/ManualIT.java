package sidestep.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's commands and code against the program that was just packaged. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the commands are for a POSIX shell")
class ManualIT {
  @TempDir Path scratch;

  @Test
  void theTutorialLeadsToAReportAndItsPluginCanBeGraded() throws Exception {
    try (Checkout checkout = new Checkout(scratch)) {
      Reader reader = new Reader(checkout);
      reader.follow("tutorial.md");
      String tests = "../my-plugin/target/surefire-reports/student.SortedSetBfsTest.txt";
      assertTrue(Files.readString(checkout.resolve(tests)).contains("Tests run: 1, Failures: 0"));
      assertTrue(Files.readString(checkout.resolve("report.html")).contains("sorted-set-bfs"));
      assertTrue(Files.readString(checkout.resolve("table.md")).contains("greedy"));
      assertEquals(1 + 6 * 40, Files.readAllLines(checkout.resolve("results.csv")).size());
      reader.follow("check.md");
    }
  }

  @Test
  void theReferencePagesCodeRuns() throws Exception {
    try (Checkout checkout = new Checkout(scratch)) {
      Reader reader = new Reader(checkout);
      reader.follow("writing-a-strategy.md");
      reader.follow("library.md");
    }
  }
}
