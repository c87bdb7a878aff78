package sidestep.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphTest {
  @Test
  void agreesWithAnAdjacencyMatrix() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 2000; round++) {
      int n = random.nextInt(2, round % 10 == 0 ? 40 : 7);
      boolean[][] joined = new boolean[n][n];
      int[] ends = new int[2 * random.nextInt(n * n / 2)];
      for (int i = 0; i < ends.length; i += 2) {
        ends[i] = random.nextInt(n);
        ends[i + 1] = (ends[i] + random.nextInt(1, n)) % n;
        joined[ends[i]][ends[i + 1]] = true;
        joined[ends[i + 1]][ends[i]] = true;
      }
      Graph graph = Graph.of(n, ends);
      for (int v = 0; v < n; v++) {
        boolean[] row = joined[v];
        assertArrayEquals(IntStream.range(0, n).filter(u -> row[u]).toArray(), graph.neighbours(v));
        for (int u = 0; u < n; u++) {
          assertEquals(row[u], graph.adjacent(v, u));
        }
      }
      boolean connected =
          Arrays.stream(graph.distancesFrom(0)).allMatch(d -> d != Graph.UNREACHABLE);
      assertEquals(connected && graph.edgeCount() == n - 1, graph.isTree());
    }
  }

  @Test
  void refusesWhatIsNoGraphOrPuzzle() {
    Graph pair = Graph.of(2, 0, 1);
    assertThrows(IllegalArgumentException.class, () -> Graph.of(2, 0, 2));
    assertThrows(IllegalArgumentException.class, () -> Graph.of(2, 1, 1));
    assertThrows(IllegalArgumentException.class, () -> Graph.of(Graph.MAX_VERTICES + 1));
    assertThrows(IllegalArgumentException.class, () -> Puzzle.of(pair, 0, new int[] {0}, 1));
    assertThrows(IllegalArgumentException.class, () -> Puzzle.of(pair, 0, new int[] {1, 1}, 1));
    assertThrows(IllegalArgumentException.class, () -> Puzzle.of(pair, 2, new int[0], 1));
    assertThrows(IllegalArgumentException.class, () -> Puzzle.of(pair, 0, new int[0]));
  }
}
