package sidestep.core;

import java.util.Arrays;

/**
 * Numbers distinct names in the order in which they come. A map of strings would keep three objects
 * a name and follow them at every probe: most of the time and memory of reading a large JSON
 * puzzle. This keeps all the text in one piece, and each name's hash in its slot.
 */
final class NameIndex {
  private final StringBuilder text = new StringBuilder();
  private int[] starts = new int[16]; // name i is text from starts[i] until starts[i + 1]
  private long[] slots = new long[32]; // a hash above a number + 1, or 0; at most half full
  private int size;

  NameIndex copy() {
    NameIndex copy = new NameIndex();
    copy.text.append(text);
    copy.starts = starts.clone();
    copy.slots = slots.clone();
    copy.size = size;
    return copy;
  }

  int size() {
    return size;
  }

  String name(int number) {
    return text.substring(starts[number], starts[number + 1]);
  }

  /** Returns a name's number, or {@link VertexNames#ABSENT}. */
  int find(CharSequence name) {
    return (int) slots[slotOf(name, hash(name))] - 1;
  }

  /** Returns a name's number, giving it the next one if it is new. */
  int add(String name) {
    int hash = hash(name);
    int slot = slotOf(name, hash);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    size++;
    slots[slot] = (long) hash << Integer.SIZE | size;
    if (size == starts.length) {
      grow();
    }
    starts[size] = text.append(name).length();
    return size - 1;
  }

  private int slotOf(CharSequence name, int hash) {
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0 && !holds(slots[slot], name, hash)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean holds(long entry, CharSequence name, int hash) {
    int number = (int) entry - 1;
    if (entry >> Integer.SIZE != hash || starts[number + 1] - starts[number] != name.length()) {
      return false;
    }
    for (int i = 0; i < name.length(); i++) {
      if (text.charAt(starts[number] + i) != name.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    starts = Arrays.copyOf(starts, 2 * size);
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      int slot = (int) (entry >> Integer.SIZE) & (slots.length - 1);
      while (entry != 0 && slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] |= entry;
    }
  }

  /** Not {@link String#hashCode}, under which names such as {@code r12c3} collide in droves. */
  private static int hash(CharSequence name) {
    long hash = name.length();
    for (int i = 0; i < name.length(); i++) {
      hash = (Long.rotateLeft(hash, 29) ^ name.charAt(i)) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> Integer.SIZE);
  }
}
