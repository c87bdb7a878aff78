package sidestep.strategies.astar;

import java.util.Arrays;
import sidestep.core.Budget;

/**
 * A priority queue of states for small whole priorities: a stack for each. Among equals the newest
 * state comes first, which tends to be the one nearest a goal.
 */
final class Frontier {
  private final Budget budget;
  private int[][] stacks = new int[0][];
  private int[] heights = new int[0];
  private final int least; // the priority of stack 0
  private int current; // no stack before this one holds a state
  private long size;

  /** Starts an empty queue for priorities of {@code least} and above. */
  Frontier(int least, Budget budget) {
    this.least = least;
    this.budget = budget;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Adds a state, whose priority is no lower than that of the last one removed. */
  void add(int state, int priority) {
    int stack = priority - least;
    if (stack >= stacks.length) {
      int known = stacks.length;
      heights = budget.grow(heights, stack + 1L);
      stacks = Arrays.copyOf(stacks, heights.length);
      Arrays.fill(stacks, known, stacks.length, new int[0]);
    }
    if (heights[stack] == stacks[stack].length) {
      stacks[stack] = budget.grow(stacks[stack], heights[stack] + 16L);
    }
    stacks[stack][heights[stack]++] = state;
    size++;
  }

  /** Returns the lowest priority in a queue that is not empty. */
  int lowestPriority() {
    while (heights[current] == 0) {
      budget.release((long) stacks[current].length * Integer.BYTES);
      stacks[current++] = new int[0];
    }
    return least + current;
  }

  /** Removes a state of the lowest priority. */
  int remove() {
    int stack = lowestPriority() - least;
    size--;
    return stacks[stack][--heights[stack]];
  }
}
