package sidestep.benchmarks.generate;

import java.util.BitSet;
import java.util.Random;
import sidestep.core.Graph;
import sidestep.core.Puzzle;

/** Trees with the robot and the first target at the ends of a longest path. */
record TreeLayout(Family family, int vertexCount, int targets) implements Layout {
  TreeLayout {
    Layout.requireSize(vertexCount, "a tree", "vertices");
    Layout.require(
        targets, 1, vertexCount - 1, "a tree of " + vertexCount + " vertices", "targets");
  }

  @Override
  public String size() {
    return vertexCount + " vertices";
  }

  @Override
  public Puzzle draw(Random random) {
    Tree tree = new Tree(family, vertexCount, random);
    int[] far = tree.diameterEnds();
    BitSet goals = Samples.targets(vertexCount, far[0], far[1], targets, random);
    return Puzzle.of(Graph.of(vertexCount, tree.edgeEnds()), far[0], new BitSet(), goals);
  }
}
