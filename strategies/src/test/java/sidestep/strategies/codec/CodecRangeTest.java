package sidestep.strategies.codec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sidestep.core.Catalog;
import sidestep.core.Encoding;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.core.StateCodec;
import sidestep.core.check.RandomPuzzles;

/** Keys near the end of a {@code long}, where arithmetic overflows. */
class CodecRangeTest {
  private final RandomPuzzles random = new RandomPuzzles(3);

  @Test
  void countsSubsetsExactlyOrSaysThatThereAreTooMany() {
    BigInteger most = BigInteger.valueOf(Combinations.TOO_MANY);
    for (int n = 0; n < 130; n++) {
      BigInteger ways = BigInteger.valueOf(n + 1L);
      for (int k = 0; k <= n; k++) {
        assertEquals(ways.min(most).longValueExact(), Combinations.count(n + 1L, n, k));
        ways = ways.multiply(BigInteger.valueOf(n - k)).divide(BigInteger.valueOf(k + 1L));
      }
    }
  }

  @Test
  void everyStateThatFitsRoundTripsWithinTheRange() {
    for (StateCodec codec : Catalog.onClassPath().codecs()) {
      for (int n = 1; n <= 130; n++) {
        for (int m = 0; m < n; m++) {
          Puzzle puzzle = random.tree(n, m, 1);
          if (codec.fits(puzzle)) {
            assertRoundTrips(codec.encoding(puzzle), puzzle, random.place(puzzle.graph(), m, 1));
          }
        }
      }
    }
  }

  private static void assertRoundTrips(Encoding encoding, Puzzle start, Puzzle position) {
    long key = encoding.encode(new State(position));
    assertTrue(key >= 0 && key < encoding.keyRange());
    State decoded = new State(start);
    encoding.decode(key, decoded);
    assertEquals(position.robot(), decoded.robot());
    assertFalse(
        IntStream.range(0, start.vertexCount())
            .anyMatch(v -> decoded.hasObstacle(v) != position.hasObstacle(v)));
  }

  @Test
  void ranksLeaveNoGaps() {
    assertEquals(485_100, new RankedCodec().encoding(random.grid(10, 10, 0, 2, 1)).keyRange());
  }
}
