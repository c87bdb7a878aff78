package sidestep.benchmarks.worker;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** Waits for things that other processes do. */
final class Processes {
  private Processes() {}

  static void await(String what, BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      if (tries == 2000) {
        fail("waited in vain for " + what);
      }
      Thread.sleep(10);
    }
  }

  static void awaitEnd(long pid) throws InterruptedException {
    await("the end of process " + pid, () -> hasEnded(pid));
  }

  /** An orphan stays a zombie where nothing reaps it, as in many containers. */
  private static boolean hasEnded(long pid) {
    try {
      return Files.readString(Path.of("/proc/" + pid + "/status")).contains("State:\tZ");
    } catch (IOException gone) {
      return true;
    }
  }
}
