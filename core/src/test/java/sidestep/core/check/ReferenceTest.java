package sidestep.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sidestep.core.Graph;
import sidestep.core.Puzzle;
import sidestep.core.Replay;
import sidestep.core.VertexNames;

class ReferenceTest {
  @Test
  void agreesWithTheBackwardSearchOnEveryPlacement() {
    for (Graph graph : SmallGraphs.graphs(5, 1)) {
      Placements.all(graph).forEach(ReferenceTest::assertAgrees);
      Placements.towards(graph, 1, 3).puzzles().forEach(ReferenceTest::assertAgrees);
    }
  }

  private static void assertAgrees(KnownPuzzle known) {
    Puzzle puzzle = known.puzzle();
    assertEquals(known.fewestMoves(), Reference.fewestMoves(puzzle), puzzle::toString);
    assertEquals(
        Optional.empty(),
        Reference.shortestPlan(puzzle).flatMap(plan -> Replay.firstFault(puzzle, plan)));
  }

  @Test
  void crossesASquareGridWithOneHoleIn8nMinus11Moves() {
    BitSet floor = new BitSet();
    floor.set(0, 81);
    Graph grid = new VertexNames.Cells(9, 9, floor).graph();
    Puzzle puzzle = Puzzle.of(grid, 80, IntStream.range(1, 80).toArray(), 0);
    assertEquals(8 * 9 - 11, Reference.fewestMoves(puzzle));
  }

  @Test
  void listsEachShapeOnce() {
    int[] trees = {1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235};
    for (int n = 1; n <= trees.length; n++) {
      assertEquals(trees[n - 1], SmallGraphs.trees(n, n).stream().filter(Graph::isTree).count());
    }
    int[] graphs = {1, 2, 4, 11, 34, 156};
    for (int n = 1; n <= graphs.length; n++) {
      assertEquals(graphs[n - 1], SmallGraphs.graphs(n, n).size());
    }
    assertEquals(6 * 6 * 32, Placements.all(SmallGraphs.trees(6, 1).get(0)).count());
  }

  @Test
  void randomPuzzlesFollowTheSeedAndMixTheirAnswers() {
    RandomPuzzles one = new RandomPuzzles(7);
    RandomPuzzles other = new RandomPuzzles(7);
    int unsolvable = 0;
    int longPlans = 0;
    for (int i = 0; i < 300; i++) {
      KnownPuzzle known = KnownPuzzle.of(one.small());
      assertEquals(known.puzzle().toString(), other.small().toString());
      unsolvable += known.isSolvable() ? 0 : 1;
      longPlans += known.fewestMoves() >= 10 ? 1 : 0;
    }
    assertTrue(unsolvable >= 15 && longPlans >= 15, unsolvable + " and " + longPlans);
  }
}
