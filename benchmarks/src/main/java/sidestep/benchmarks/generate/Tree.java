package sidestep.benchmarks.generate;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;

/**
 * A random tree of a family. It grows one vertex at a time, each hung from an earlier one, and its
 * vertices then get shuffled labels, so that their order tells a solver nothing.
 */
final class Tree {
  private static final int SPIDER_LEGS = 4;
  private static final int CORRIDOR_LENGTH = 10;
  private static final int CORRIDOR_REACH = 40; // how far back a new corridor may branch off

  private final Random random;
  private final int[] parent; // by order of growth, and smaller than the child
  private final int[] label;
  private int size = 1;

  Tree(Family family, int vertices, Random random) {
    this.random = random;
    parent = new int[vertices];
    if (family == Family.COMB || family == Family.BOTTLENECK) {
      growComb(family == Family.BOTTLENECK);
    } else {
      for (; size < vertices; size++) {
        parent[size] = parentOf(size, family);
      }
    }
    label = new int[vertices];
    for (int v = 0; v < vertices; v++) {
      label[v] = v;
    }
    IntArrays.shuffle(label, random);
  }

  private int parentOf(int v, Family family) {
    int spine = Math.max(2, parent.length / 2);
    return switch (family) {
      // Aldous's construction: with the shuffled labels, every tree is equally likely.
      case UNIFORM -> Math.min(v - 1, random.nextInt(parent.length));
      case RECURSIVE -> random.nextInt(v);
      case CATERPILLAR -> v < spine ? v - 1 : random.nextInt(spine);
      case CORRIDORS ->
          v
              - 1
              - (random.nextInt(CORRIDOR_LENGTH) > 0
                  ? 0
                  : random.nextInt(Math.min(v, CORRIDOR_REACH)));
      case SPIDER -> Math.max(0, v - SPIDER_LEGS);
      case STAR -> 0;
      case PATH -> v - 1;
      default -> throw new IllegalArgumentException(family.word() + " has no rule for a parent");
    };
  }

  private void growComb(boolean bottleneck) {
    int longest = (int) Math.sqrt(parent.length);
    boolean longGapDue = bottleneck;
    int end = 0;
    while (size < parent.length) {
      int gap = bottleneck ? 1 : 1 + random.nextInt(longest);
      int tooth = bottleneck ? 1 : 1 + random.nextInt(longest);
      if (longGapDue && size > parent.length / 2) {
        gap = longest;
        longGapDue = false;
      }
      end = growChain(end, gap);
      growChain(end, tooth);
    }
  }

  /** Hangs a path from a vertex, as far as vertices remain, and returns its far end. */
  private int growChain(int from, int length) {
    int end = from;
    for (int i = 0; i < length && size < parent.length; i++) {
      parent[size] = end;
      end = size++;
    }
    return end;
  }

  /** Returns the edges as consecutive pairs. */
  int[] edgeEnds() {
    int[] ends = new int[2 * (size - 1)];
    for (int v = 1; v < size; v++) {
      ends[2 * v - 2] = label[v];
      ends[2 * v - 1] = label[parent[v]];
    }
    return ends;
  }

  /** Returns the two ends of a longest path, in random order. */
  int[] diameterEnds() {
    int[] height = new int[size]; // of a vertex, over the children seen so far
    int[] deepest = label.clone(); // the label of a vertex that far below it
    int[] ends = new int[2];
    int longest = 0;
    for (int v = size - 1; v > 0; v--) {
      int above = parent[v];
      if (height[above] + 1 + height[v] > longest) {
        longest = height[above] + 1 + height[v];
        ends[0] = deepest[above];
        ends[1] = deepest[v];
      }
      if (height[v] + 1 > height[above]) {
        height[above] = height[v] + 1;
        deepest[above] = deepest[v];
      }
    }
    return IntArrays.shuffle(ends, random);
  }
}
