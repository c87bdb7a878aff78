package sidestep.broken;

import sidestep.core.Catalog;
import sidestep.core.Encoding;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.core.StateCodec;

/** Codecs that spoil one thing each in the built-in {@code bitmask}. */
public final class Codecs {
  private static final StateCodec BITMASK = Catalog.onClassPath().codec("bitmask");

  private Codecs() {}

  public static class Right implements StateCodec, Encoding {
    private Encoding keys;

    @Override
    public String name() {
      return "my-codec";
    }

    @Override
    public boolean fits(Puzzle puzzle) {
      return BITMASK.fits(puzzle);
    }

    @Override
    public String description() {
      return getClass().getSimpleName();
    }

    @Override
    public Encoding encoding(Puzzle puzzle) {
      keys = BITMASK.encoding(puzzle);
      return this;
    }

    @Override
    public long keyRange() {
      return keys.keyRange();
    }

    @Override
    public long encode(State state) {
      return keys.encode(state);
    }

    @Override
    public void decode(long key, State state) {
      keys.decode(key, state);
    }
  }

  public static class LeavesOutTheRobot extends Right {
    @Override
    public long encode(State state) {
      return state.obstacleMask();
    }
  }

  public static class UnderstatesItsRange extends Right {
    @Override
    public long keyRange() {
      return super.keyRange() / 2;
    }
  }

  public static class DecodesAnInt extends Right {
    @Override
    public void decode(long key, State state) {
      super.decode(key & 0xFFFFFFFFL, state);
    }
  }

  public static class MovesOnlyObstacles extends Right {
    @Override
    public long afterMove(long key, State state, int from, int to) {
      return key ^ (1L << from) ^ (1L << to);
    }
  }
}
