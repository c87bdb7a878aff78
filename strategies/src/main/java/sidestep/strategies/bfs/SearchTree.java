package sidestep.strategies.bfs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collections;
import java.util.OptionalLong;
import sidestep.core.Budget;

/**
 * The states that a breadth-first search has reached: a queue that keeps its past, a parent link
 * beside each entry, and an open-addressed hash table of the keys. About 40 bytes a state, all
 * reserved from the budget.
 */
final class SearchTree {
  static final int NO_PARENT = -1;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L; // Fibonacci hashing
  private static final int SMALL_TABLE =
      1 << 17; // below this, rehashing costs more than spare room

  private final Budget budget;
  private long[] table; // key + 1, or 0 for a free slot; at most half full
  private long[] keys = {};
  private int[] parents = {};
  private int size;
  private int head;

  SearchTree(Budget budget) {
    this.budget = budget;
    table = budget.grow(new long[0], 1 << 11);
  }

  /**
   * Adds a state to the back of the queue, unless it has been reached. Returns whether it is new.
   */
  boolean add(long key, int parent) {
    int slot = slotOf(key);
    if (table[slot] != 0) {
      return false;
    }
    table[slot] = key + 1;
    if (size == keys.length) {
      keys = budget.grow(keys, table.length / 2);
      parents = budget.grow(parents, keys.length);
    }
    keys[size] = key;
    parents[size++] = parent;
    if (2 * size == table.length) {
      rehash();
    }
    return true;
  }

  boolean contains(long key) {
    return table[slotOf(key)] != 0;
  }

  private int slotOf(long key) {
    int mask = table.length - 1;
    int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
    while (table[slot] != key + 1 && table[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void rehash() {
    long length = (table.length < SMALL_TABLE ? 4L : 2L) * table.length;
    budget.release((long) table.length * Long.BYTES);
    table = new long[0];
    table = budget.grow(table, length);
    for (int i = 0; i < size; i++) {
      table[slotOf(keys[i])] = keys[i] + 1;
      if ((i & 0xFFFFF) == 0) {
        budget.checkpoint();
      }
    }
  }

  int size() {
    return size;
  }

  /** Returns the first state in the queue that another search has reached too. */
  OptionalLong firstWaitingIn(SearchTree other) {
    for (int index = head; index < size; index++) {
      if (other.contains(keys[index])) {
        return OptionalLong.of(keys[index]);
      }
    }
    return OptionalLong.empty();
  }

  /** Returns the number of states waiting in the queue. */
  int waiting() {
    return size - head;
  }

  /** Takes the state at the front of the queue, and returns its index. */
  int take() {
    return head++;
  }

  long key(int index) {
    return keys[index];
  }

  /** Returns the states from a reached one back to its root. */
  LongList pathToRoot(long key) {
    int index = size - 1;
    while (keys[index] != key) {
      index--;
    }
    LongList path = new LongArrayList();
    for (; index != NO_PARENT; index = parents[index]) {
      path.add(keys[index]);
    }
    return path;
  }

  /** Returns the states from its root to a reached one. */
  LongList pathFromRoot(long key) {
    LongList path = pathToRoot(key);
    Collections.reverse(path);
    return path;
  }
}
