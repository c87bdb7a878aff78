package sidestep.benchmarks.worker;

/** A process's exit status in words. */
final class ExitStatus {
  private ExitStatus() {}

  /** Shells and the JDK report death by a signal as 128 plus its number. */
  static String describe(int status) {
    String meaning =
        switch (status) {
          case 127 -> " (command not found)";
          case 128 + 6 -> " (aborted)";
          case 128 + 8 -> " (arithmetic fault)";
          case 128 + 9 -> " (killed)";
          case 128 + 11 -> " (segmentation fault)";
          default -> "";
        };
    return "exited with status " + status + meaning;
  }
}
