package sidestep.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class PlanTest {
  @Test
  void keepsMovesAcrossBlocks() {
    Plan.Builder builder = new Plan.Builder();
    for (int i = 0; i < 1_200_000; i++) {
      builder.add(i, -i);
    }
    Plan reversed = builder.build().inReverseOrder();
    for (int i = 0; i < 1_200_000; i++) {
      assertEquals(i, reversed.from(1_199_999 - i));
      assertEquals(-i, reversed.to(1_199_999 - i));
    }
  }

  @Test
  void isUnchangedByLaterAdditions() {
    Plan.Builder builder = new Plan.Builder().add(1, 2);
    Plan early = builder.build();
    builder.add(3, 4);
    assertEquals(Plan.of(1, 2), early);
    assertThrows(IndexOutOfBoundsException.class, () -> early.from(1));
  }
}
