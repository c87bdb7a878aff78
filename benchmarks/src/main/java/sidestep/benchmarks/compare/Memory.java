package sidestep.benchmarks.compare;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * The peak memory of a run. The three ways to measure it do not compare exactly, so it says which.
 *
 * @param bytes the figure
 * @param basis how it was measured
 */
public record Memory(long bytes, Basis basis) {
  /** How memory was measured. */
  public enum Basis {
    /** The most that the search had reserved from its budget at once. */
    RESERVED,
    /** All that a search which reserves nothing allocated: an upper bound on its peak. */
    ALLOCATED,
    /** The resident memory of an external program's processes, sampled while they ran. */
    RESIDENT;

    /** Returns the word that output files use, such as {@code reserved}. */
    @JsonValue
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
