package sidestep.benchmarks.worker;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The command line of a worker: this JVM with its class path and options, so that a worker shares
 * its class-data archive, and searches run as they would here.
 */
final class JavaCommand {
  /** Options that claim a port or a file, or that only make sense once. */
  private static final List<String> NOT_INHERITED =
      List.of(
          "-agent",
          "-javaagent",
          "-Xrun",
          "-Xshare:dump",
          "-XX:ArchiveClassesAtExit",
          "-XX:+AutoCreateSharedArchive",
          "-XX:DumpLoadedClassList",
          "-XX:StartFlightRecording",
          "-Dcom.sun.management");

  /** Options that a smaller heap could contradict. */
  private static final List<String> HEAP_SIZES = List.of("-Xms", "-Xmn", "-XX:InitialHeapSize");

  private JavaCommand() {}

  /** Returns the command up to the program's arguments. The heap is at most this JVM's. */
  static List<String> of(long heapBytes, String mark) {
    boolean smaller = heapBytes < Runtime.getRuntime().maxMemory();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (!startsWithAny(option, NOT_INHERITED)
          && !(smaller && startsWithAny(option, HEAP_SIZES))) {
        command.add(option);
      }
    }
    if (smaller) {
      command.add("-Xmx" + (heapBytes >> 20) + "m");
    }
    command.add("-XX:-UsePerfData"); // a killed JVM would leave its counters' file behind
    command.add("-D" + ProcessFamily.MARK_PROPERTY + "=" + mark);
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add(WorkerMain.class.getName());
    return command;
  }

  private static boolean startsWithAny(String option, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (option.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
