package sidestep.core.check;

/**
 * Which puzzles a strategy is checked on, besides the known traps.
 *
 * @param treeVertices every placement on every tree of up to this many vertices
 * @param graphVertices every placement on every other graph of up to this many vertices
 * @param randomPuzzles how many seeded trees, grids and graphs of up to 20 vertices
 * @param largePuzzles how many seeded puzzles of 33 to 70 vertices with few states
 * @param judgeLimits whether to keep to UVa 12569: a tree of 4 to 15 vertices with a hole, and one
 *     target that is not under the robot
 */
public record Coverage(
    int treeVertices, int graphVertices, int randomPuzzles, int largePuzzles, boolean judgeLimits) {
  /** For strategies: about 45,000 puzzles. */
  public static final Coverage STANDARD = new Coverage(7, 4, 600, 30, false);

  /** For programs written for the judge, which start afresh for each puzzle: about 1,400. */
  public static final Coverage JUDGE = new Coverage(5, 0, 300, 0, true);
}
