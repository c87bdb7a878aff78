package student;

import org.junit.jupiter.api.Test;
import sidestep.core.check.Conformance;

class SortedSetBfsTest {
  @Test
  void passesTheChecks() {
    Conformance.assertStrategy(SortedSetBfs.class);
  }
}
