package sidestep.strategies.tree;

import java.util.BitSet;
import sidestep.core.Budget;
import sidestep.core.Graph;
import sidestep.core.Puzzle;

/**
 * The puzzle's tree, hung from the robot's vertex and renumbered breadth first.
 *
 * <p>The whole package uses these numbers. They make three things true: a smaller number is never
 * deeper, so a list in increasing order is nearest first; a vertex's children are consecutive; and
 * so are its descendants at any one depth, which lets a subtree be walked without recursion.
 */
final class RootedTree {
  /** Where the robot starts. */
  static final int ROOT = 0;

  private final Puzzle puzzle;
  private final int[] original; // the puzzle's number for each vertex
  private final int[] parent;
  private final int[] depth;
  private final int[] firstChild; // the children of v are firstChild[v] until firstChild[v + 1]
  private final boolean[] hole;
  private final IntStack found;

  RootedTree(Puzzle puzzle, Budget budget) {
    int size = puzzle.vertexCount();
    budget.reserve(size * (4L * Integer.BYTES + 1));
    this.puzzle = puzzle;
    original = new int[size];
    parent = new int[size];
    depth = new int[size];
    firstChild = new int[size + 1];
    hole = new boolean[size];
    found = new IntStack(budget);

    original[ROOT] = puzzle.robot();
    firstChild[ROOT] = 1;
    for (int v = ROOT; v < size; v++) {
      firstChild[v + 1] = numberChildren(v, puzzle.graph());
    }
  }

  private int numberChildren(int v, Graph graph) {
    hole[v] = puzzle.isHole(original[v]);
    int above = original[parent[v]]; // the root is its own parent, and no neighbour of itself
    int child = firstChild[v];
    for (int arc = graph.firstArc(original[v]), end = graph.endArc(original[v]); arc < end; arc++) {
      if (graph.head(arc) != above) {
        original[child] = graph.head(arc);
        parent[child] = v;
        depth[child++] = depth[v] + 1;
      }
    }
    return child;
  }

  int size() {
    return original.length;
  }

  /** Returns the puzzle's own number for a vertex. */
  int original(int v) {
    return original[v];
  }

  int parent(int v) {
    return parent[v];
  }

  int depth(int v) {
    return depth[v];
  }

  int firstChild(int v) {
    return firstChild[v];
  }

  int childCount(int v) {
    return firstChild[v + 1] - firstChild[v];
  }

  /** Returns whether a vertex starts empty. */
  boolean isHole(int v) {
    return hole[v];
  }

  /** Returns a new array that tells which vertices start empty. */
  boolean[] holes() {
    return hole.clone();
  }

  /** Returns the child of {@code ancestor} whose subtree holds {@code v}. */
  int branchTowards(int ancestor, int v) {
    int branch = v;
    while (parent[branch] != ancestor) {
      branch = parent[branch];
    }
    return branch;
  }

  /** Returns the first child of {@code v} that is neither of two given vertices. */
  int childOtherThan(int v, int one, int other) {
    int child = firstChild[v];
    while (child == one || child == other) {
      child++;
    }
    return child;
  }

  /** Returns the holes in the subtrees of some consecutive siblings, nearest first. */
  int[] holesUnder(int firstSibling, int count) {
    found.clear();
    int from = firstSibling;
    int until = firstSibling + count;
    while (from < until) {
      for (int v = from; v < until; v++) {
        if (hole[v]) {
          found.push(v);
        }
      }
      from = firstChild[from];
      until = firstChild[until];
    }
    return found.toArray();
  }

  /** Returns the targets that the robot can reach without crossing another, nearest first. */
  int[] firstTargets() {
    int count = puzzle.targets().length;
    found.clear();
    BitSet atOrBelowTarget = new BitSet();
    for (int v = ROOT + 1; count > 0; v++) {
      boolean target = puzzle.isTarget(original[v]);
      if (atOrBelowTarget.get(parent[v])) {
        atOrBelowTarget.set(v);
      } else if (target) {
        atOrBelowTarget.set(v);
        found.push(v);
      }
      count -= target ? 1 : 0;
    }
    return found.toArray();
  }
}
