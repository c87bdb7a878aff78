package sidestep.core.check;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.stream.Collectors;
import sidestep.core.Encoding;
import sidestep.core.Puzzle;
import sidestep.core.State;

/** The tests of one puzzle's encoding. */
final class EncodingTrial {
  private final Puzzle puzzle;
  private final Encoding encoding;
  private final int[] ends;
  private final State decoded; // never cleared: decode must overwrite all of it
  private final Long2ObjectMap<Position> owners = new Long2ObjectOpenHashMap<>();

  EncodingTrial(Puzzle puzzle, Encoding encoding) {
    this.puzzle = puzzle;
    this.encoding = encoding;
    ends = puzzle.graph().edgeEnds();
    decoded = new State(puzzle);
  }

  long checkKey(Position position) {
    State state = stateOf(position);
    long key = encoding.encode(state);
    if (!positionOf(state).equals(position)) {
      throw new Finding(Fault.BAD_ROUND_TRIP, "encode changed the state " + show(position));
    }
    if (key < 0 || key >= encoding.keyRange()) {
      throw new Finding(
          Fault.KEY_OUT_OF_RANGE,
          show(position) + " has the key " + key + ", but keyRange() is " + encoding.keyRange());
    }
    Position owner = owners.putIfAbsent(key, position);
    if (owner != null && !owner.equals(position)) {
      throw new Finding(
          Fault.KEY_COLLISION,
          show(owner) + " and " + show(position) + " both have the key " + key);
    }
    return key;
  }

  void checkRoundTrip(Position position) {
    long key = encoding.encode(stateOf(position));
    encoding.decode(key, decoded);
    Position back = positionOf(decoded);
    if (!back.equals(position)) {
      throw new Finding(
          Fault.BAD_ROUND_TRIP,
          show(position) + " has the key " + key + ", which decodes to " + show(back));
    }
  }

  void checkMoves(Position position) {
    long key = encoding.encode(stateOf(position));
    for (int end = 0; end < ends.length; end++) {
      int from = ends[end];
      int to = ends[end ^ 1];
      if (position.occupies(from) && !position.occupies(to)) {
        checkMove(position, key, from, to);
      }
    }
  }

  private void checkMove(Position position, long key, int from, int to) {
    long expected = checkKey(position.after(from, to));
    encoding.decode(key, decoded); // as a search does before it lists successors
    long actual = encoding.afterMove(key, decoded, from, to);
    if (actual != expected || !positionOf(decoded).equals(position)) {
      String move = "afterMove from " + name(from) + " to " + name(to) + " in " + show(position);
      String keys = " gives " + actual + ", but encode gives " + expected;
      throw new Finding(
          Fault.BAD_AFTER_MOVE, move + (actual != expected ? keys : " changed the state"));
    }
  }

  private State stateOf(Position position) {
    State state = new State(puzzle);
    state.reset(position.robot(), 0);
    position.obstacles().stream().forEach(state::toggleObstacle);
    return state;
  }

  private Position positionOf(State state) {
    BitSet obstacles = new BitSet();
    for (int v = state.nextObstacle(0); v != State.NONE; v = state.nextObstacle(v + 1)) {
      obstacles.set(v);
    }
    return new Position(state.robot(), obstacles);
  }

  private String show(Position position) {
    String obstacles =
        position.obstacles().stream().mapToObj(this::name).collect(Collectors.joining(" "));
    String pieces = obstacles.isEmpty() ? "no obstacles" : "obstacles " + obstacles;
    return "[robot " + name(position.robot()) + ", " + pieces + "]";
  }

  private String name(int vertex) {
    return puzzle.names().name(vertex);
  }

  /** A fault, thrown to end the trial. */
  static final class Finding extends RuntimeException {
    Finding(Fault fault, String detail) {
      super(CodecProbe.prefix(fault) + detail, null, false, false);
    }
  }
}
