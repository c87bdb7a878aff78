package sidestep.core;

import java.util.Arrays;
import java.util.Objects;

/**
 * An immutable list of moves, each from one vertex to another, at {@link #BYTES_PER_MOVE} bytes a
 * move. Nothing here says that the moves are legal: {@link Replay} does.
 */
public final class Plan {
  /** The most moves that a plan can hold. */
  public static final int MAX_MOVES = 2_000_000_000;

  /** The memory that a move takes. */
  public static final int BYTES_PER_MOVE = Long.BYTES;

  /** The plan of a robot that starts on a target. */
  public static final Plan EMPTY = new Builder().build();

  // Blocks, so that a long plan needs no single stretch of the heap. With its header a block is 4
  // MiB: whole regions of the default collector, which then never copies it.
  private static final int BLOCK_MOVES = (1 << 19) - 2;

  private final long[][] blocks;
  private final int length;

  private Plan(long[][] blocks, int length) {
    this.blocks = blocks;
    this.length = length;
  }

  /** Returns the plan whose moves are the consecutive pairs {@code from, to}. */
  public static Plan of(int... fromsAndTos) {
    if (fromsAndTos.length % 2 != 0) {
      throw new IllegalArgumentException("the last move has only one vertex");
    }
    Builder plan = new Builder();
    for (int i = 0; i < fromsAndTos.length; i += 2) {
      plan.add(fromsAndTos[i], fromsAndTos[i + 1]);
    }
    return plan.build();
  }

  /** Returns the number of moves. */
  public int length() {
    return length;
  }

  /** Returns the vertex that a move, counted from 0, empties. */
  public int from(int move) {
    return (int) (packed(move) >> Integer.SIZE);
  }

  /** Returns the vertex that a move, counted from 0, fills. */
  public int to(int move) {
    return (int) packed(move);
  }

  private long packed(int move) {
    return blocks[Objects.checkIndex(move, length) / BLOCK_MOVES][move % BLOCK_MOVES];
  }

  /** Returns the same moves in the opposite order, for searches that collect them last first. */
  public Plan inReverseOrder() {
    Builder reversed = new Builder();
    for (int move = length - 1; move >= 0; move--) {
      reversed.add(from(move), to(move));
    }
    return reversed.build();
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Plan plan) || plan.length != length) {
      return false;
    }
    for (int move = 0; move < length; move++) {
      if (packed(move) != plan.packed(move)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = length;
    for (int move = 0; move < length; move++) {
      hash = 31 * hash + Long.hashCode(packed(move));
    }
    return hash;
  }

  /** Lists the first hundred moves, with vertices counted from 0. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Plan[" + length + " moves");
    for (int move = 0; move < Math.min(length, 100); move++) {
      text.append(", ").append(from(move)).append('>').append(to(move));
    }
    return text.append(']').toString();
  }

  /** Collects moves in order. */
  public static final class Builder {
    private long[] block = new long[16];
    private long[][] blocks = {block};
    private int used;
    private int length;

    /** Starts an empty plan. */
    public Builder() {}

    /** Appends a move. */
    public Builder add(int from, int to) {
      if (used == block.length) {
        extend();
      }
      block[used++] = (long) from << Integer.SIZE | Integer.toUnsignedLong(to);
      length++;
      return this;
    }

    private void extend() {
      if (length >= MAX_MOVES) {
        throw new OutOfMemoryError("a plan holds at most " + MAX_MOVES + " moves");
      }
      int index = length / BLOCK_MOVES;
      if (index == blocks.length) {
        blocks = Arrays.copyOf(blocks, 2 * index);
      }
      block =
          index == 0
              ? Arrays.copyOf(block, Math.min(2 * used, BLOCK_MOVES))
              : new long[BLOCK_MOVES];
      blocks[index] = block;
      used = length % BLOCK_MOVES;
    }

    /** Returns the number of moves so far. */
    public int length() {
      return length;
    }

    /** Returns the moves so far. Later additions do not change the result. */
    public Plan build() {
      return new Plan(blocks.clone(), length);
    }
  }
}
