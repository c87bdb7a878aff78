package sidestep.core.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sidestep.core.Budget;
import sidestep.core.Limits;
import sidestep.core.Outcome;
import sidestep.core.Planner;
import sidestep.core.Puzzle;
import sidestep.core.Result;
import sidestep.core.Solver;
import sidestep.core.StateCodec;
import sidestep.core.Strategy;
import sidestep.core.Task;

/**
 * Tests a codec on each puzzle, instead of solving it. It is a {@link Solver} so that it runs
 * wherever one does, in a worker process and under a time limit. It always gives up, and its
 * message is what it found. See {@link Conformance#checkProbe}.
 */
public final class CodecProbe implements Solver {
  private static final int MAX_LISTED_VERTICES = 12;
  private static final int SAMPLES = 24;

  private final Planner planner;

  /** Makes a probe for a codec. */
  public CodecProbe(StateCodec codec, Limits limits) {
    planner = Planner.of(Probing::new).withCodec(codec).withLimits(limits);
  }

  @Override
  public Limits limits() {
    return planner.limits();
  }

  @Override
  public Result solve(Puzzle puzzle, Budget budget) {
    return planner.solve(puzzle, budget);
  }

  static String prefix(Fault fault) {
    return fault.word() + ": ";
  }

  /** Unreachable states are listed too, since a backward search starts from them. */
  private static List<Position> allPositions(Puzzle puzzle) {
    List<Position> positions = new ArrayList<>();
    int n = puzzle.vertexCount();
    for (long mask = 0; mask < 1L << n; mask++) {
      for (int robot = 0; robot < n && Long.bitCount(mask) == puzzle.obstacleCount(); robot++) {
        if ((mask >> robot & 1) == 0) {
          positions.add(new Position(robot, BitSet.valueOf(new long[] {mask})));
        }
      }
    }
    return positions;
  }

  /** Random states, and those packed at either end, which tend to have the extreme keys. */
  private static List<Position> samples(Puzzle puzzle) {
    int n = puzzle.vertexCount();
    List<int[]> orders = new ArrayList<>(); // the robot's vertex, then the obstacles'
    for (int shift : new int[] {0, n - 1}) {
      orders.add(IntStream.range(0, n).map(i -> (i + shift) % n).toArray());
      orders.add(IntStream.range(0, n).map(i -> n - 1 - (i + shift) % n).toArray());
    }
    Random random = new Random(Arrays.hashCode(puzzle.graph().edgeEnds()));
    while (orders.size() < SAMPLES) {
      orders.add(SmallGraphs.shuffled(n, random));
    }
    List<Position> positions = new ArrayList<>();
    for (int[] order : orders) {
      BitSet obstacles = new BitSet();
      Arrays.stream(order, 1, 1 + puzzle.obstacleCount()).forEach(obstacles::set);
      positions.add(new Position(order[0], obstacles));
    }
    return positions;
  }

  private static final class Probing implements Strategy {
    @Override
    public String name() {
      return "codec-probe";
    }

    @Override
    public String description() {
      return "Tests the codec that it is given";
    }

    @Override
    public boolean takesCodec() {
      return true;
    }

    @Override
    public Outcome solve(Task task) {
      Puzzle puzzle = task.puzzle();
      EncodingTrial trial = new EncodingTrial(puzzle, task.stateSpace().encoding());
      List<Position> positions =
          puzzle.vertexCount() <= MAX_LISTED_VERTICES ? allPositions(puzzle) : samples(puzzle);
      try {
        // Each pass relies on the one before, so that a fault is given its own name.
        positions.forEach(trial::checkKey);
        positions.forEach(trial::checkRoundTrip);
        for (Position position : positions) {
          task.budget().expand(0);
          trial.checkMoves(position);
        }
        return task.budget().giveUp("the codec is sound");
      } catch (EncodingTrial.Finding finding) {
        return task.budget().giveUp(String.valueOf(finding.getMessage()));
      }
    }
  }
}
