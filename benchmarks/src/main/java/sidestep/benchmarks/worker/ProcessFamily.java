package sidestep.benchmarks.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * A worker and every process that it started.
 *
 * <p>A process whose parent has ended is nobody's descendant any more. So each worker has a mark of
 * its own in its environment, which its offspring inherit, and by which they are found on Linux.
 */
final class ProcessFamily {
  /** The system property that tells a worker its mark. */
  static final String MARK_PROPERTY = "sidestep.worker.mark";

  private static final int MAX_ROUNDS = 200;
  private static final long NANOS_BETWEEN_ROUNDS = 2_000_000;

  private final ProcessHandle head;
  private final String mark;
  private final Instant founded;

  /** The mark is the name of an environment variable that {@code head} was started with. */
  ProcessFamily(ProcessHandle head, String mark) {
    this.head = head;
    this.mark = mark;
    this.founded = startOf(ProcessHandle.current());
  }

  static ProcessFamily ofThisWorker() {
    return new ProcessFamily(
        ProcessHandle.current(), Objects.requireNonNull(System.getProperty(MARK_PROPERTY)));
  }

  /** Kills the family, but for the calling process, and waits a little for it to be gone. */
  void kill() {
    ProcessHandle self = ProcessHandle.current();
    List<ProcessHandle> descendants = head.isAlive() ? head.descendants().toList() : List.of();
    if (!head.equals(self)) {
      head.destroyForcibly();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
    // In rounds, since a process may start another between being found and being killed.
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Set<ProcessHandle> strays =
          ProcessHandle.allProcesses()
              .filter(one -> !one.equals(self) && !startOf(one).isBefore(founded) && isMarked(one))
              .collect(Collectors.toSet());
      if (strays.isEmpty()) {
        return;
      }
      strays.forEach(ProcessHandle::destroyForcibly);
      LockSupport.parkNanos(NANOS_BETWEEN_ROUNDS);
    }
  }

  /** Returns the sum of the resident peaks of the head's descendants, or 0 if that is unknown. */
  long residentBytes() {
    return head.descendants().mapToLong(ProcessFamily::residentPeak).sum();
  }

  private static long residentPeak(ProcessHandle process) {
    return procFile(process, "status")
        .lines()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  private static Instant startOf(ProcessHandle process) {
    return process.info().startInstant().orElse(Instant.MIN);
  }

  private boolean isMarked(ProcessHandle process) {
    return procFile(process, "environ").contains(mark + "=");
  }

  /** Returns nothing for a process that has ended or is another user's, and off Linux. */
  private static String procFile(ProcessHandle process, String name) {
    try {
      return Files.readString(Path.of("/proc", Long.toString(process.pid()), name), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }
}
