package sidestep.benchmarks.generate;

import java.util.BitSet;
import java.util.Random;

/** Random subsets, each as likely as any other of its size. */
final class Samples {
  private Samples() {}

  /** Returns {@code count} members of a set, which has at least so many. */
  static BitSet among(BitSet candidates, int count, Random random) {
    BitSet chosen = new BitSet(candidates.length());
    int left = candidates.cardinality();
    for (int v = -1, wanted = count; wanted > 0; left--) {
      v = candidates.nextSetBit(v + 1);
      if (random.nextInt(left) < wanted) {
        chosen.set(v);
        wanted--;
      }
    }
    return chosen;
  }

  /** Returns the numbers below {@code size} without some of them. */
  static BitSet allBut(int size, int... excluded) {
    BitSet set = new BitSet(size);
    set.set(0, size);
    for (int number : excluded) {
      set.clear(number);
    }
    return set;
  }

  /** Returns a first target and {@code count - 1} more, on any vertices but the robot's. */
  static BitSet targets(int vertices, int robot, int first, int count, Random random) {
    BitSet targets = among(allBut(vertices, robot, first), count - 1, random);
    targets.set(first);
    return targets;
  }
}
