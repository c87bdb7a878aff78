package sidestep.benchmarks.compare;

import org.jspecify.annotations.Nullable;

/**
 * Where and how a race was run.
 *
 * @param sidestep the version of Sidestep
 * @param started the moment in UTC, as in {@code 2027-01-02T09:30:00Z}
 * @param runs how often each answered puzzle was to be timed
 * @param timeLimitNanos the limit on each run, if any
 * @param memoryLimitBytes the limit on each run, if the user chose one
 * @param machine the hardware and operating system
 * @param jvm the Java virtual machine of the workers
 */
public record Setup(
    String sidestep,
    String started,
    int runs,
    @Nullable Long timeLimitNanos,
    @Nullable Long memoryLimitBytes,
    Machine machine,
    Jvm jvm) {

  /**
   * The hardware and operating system.
   *
   * @param os its name and version
   * @param processor its model, or else its architecture
   * @param cores the processors that the JVM may use
   * @param memoryBytes the physical memory
   */
  public record Machine(String os, String processor, int cores, long memoryBytes) {}

  /**
   * A Java virtual machine.
   *
   * @param name such as {@code OpenJDK 64-Bit Server VM}
   * @param version such as {@code 17.0.15+6}
   * @param maxHeapBytes the heap of a worker that has no memory limit
   */
  public record Jvm(String name, String version, long maxHeapBytes) {}
}
