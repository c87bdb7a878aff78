package sidestep.broken;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import sidestep.core.Outcome;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.core.StateSpace;
import sidestep.core.Strategy;
import sidestep.core.Task;
import sidestep.core.format.Format;
import sidestep.core.format.PuzzleWriter;

/** A student's breadth-first search, and the ways in which it goes wrong. All share one name. */
public final class Searches {
  private Searches() {}

  public static class Right implements Strategy {
    private final Set<Long> seen = new HashSet<>();

    @Override
    public String name() {
      return "my-bfs";
    }

    @Override
    public String description() {
      return getClass().getSimpleName();
    }

    @Override
    public boolean takesCodec() {
      return true;
    }

    protected boolean isNew(Task task, long state) {
      return seen.add(state);
    }

    protected List<Long> take(Deque<List<Long>> paths) {
      return paths.removeFirst();
    }

    protected Outcome finish(StateSpace space, List<Long> path) {
      return Outcome.solved(space.plan(path));
    }

    @Override
    public Outcome solve(Task task) {
      StateSpace space = task.stateSpace();
      Deque<List<Long>> paths = new ArrayDeque<>(List.of(List.of(space.start())));
      isNew(task, space.start());
      while (!paths.isEmpty()) {
        List<Long> path = take(paths);

        long state = path.get(path.size() - 1);
        if (space.isGoal(state)) {
          return finish(space, path);
        }
        var successors = space.successors(state);
        task.budget().expand(successors.length);
        for (long next : successors) {
          if (isNew(task, next)) {
            paths.add(new ArrayList<>(path));
            paths.getLast().add(next);
          }
        }
      }
      return Outcome.unsolvable();
    }
  }

  public static class Chatters extends Right {
    @Override
    public Outcome solve(Task task) {
      System.out.println("Case 1: -1");
      return super.solve(task);
    }
  }

  public static class MarksOnlyTheMask extends Right {
    @Override
    protected boolean isNew(Task task, long state) {
      State decoded = new State(task.puzzle());
      task.stateSpace().encoding().decode(state, decoded);
      return super.isNew(task, decoded.obstacleMask());
    }
  }

  public static class ForgetsToReverse extends Right {
    @Override
    protected Outcome finish(StateSpace space, List<Long> path) {
      return Outcome.solved(space.plan(path).inReverseOrder());
    }
  }

  public static class UsesAStack extends Right {
    @Override
    protected List<Long> take(Deque<List<Long>> paths) {
      return paths.removeLast();
    }
  }

  public static class NeedsAnObstacle extends Right {
    @Override
    public Outcome solve(Task task) {
      return task.puzzle().obstacles()[0] >= 0 ? super.solve(task) : Outcome.unsolvable();
    }
  }

  public static class Exits extends Right {
    @Override
    public Outcome solve(Task task) {
      System.exit(7);
      return Outcome.unsolvable();
    }
  }

  public static class NeverReturns extends Right {
    @Override
    public Outcome solve(Task task) {
      while (true) {
        LockSupport.park();
      }
    }
  }

  public static class Hoards extends Right {
    @Override
    public Outcome solve(Task task) {
      List<long[]> hoard = new ArrayList<>();
      while (hoard.size() < Integer.MAX_VALUE) {
        hoard.add(new long[1 << 20]);
      }
      return Outcome.unsolvable();
    }
  }

  public static class HasAStaticSet extends Right {
    private static final Set<Long> SEEN = new HashSet<>();

    @Override
    protected boolean isNew(Task task, long state) {
      return SEEN.add(state);
    }
  }

  public static class Declines extends Right {
    @Override
    public Optional<String> declines(Puzzle puzzle) {
      return Optional.of("not today");
    }
  }

  public static class GivesUpEarly extends Right {
    @Override
    public Optional<String> declines(Puzzle puzzle) {
      return puzzle.vertexCount() > 2 ? Optional.of("to do") : Optional.empty();
    }
  }

  public static class Remembers extends Right {
    private static final Map<String, Outcome> KNOWN = new HashMap<>();

    @Override
    public String description() {
      return "clears\033[2Jthe screen";
    }

    @Override
    public Outcome solve(Task task) {
      return KNOWN.computeIfAbsent(
          PuzzleWriter.text(task.puzzle(), Format.JSON), key -> super.solve(task));
    }
  }

  public static class Misnamed extends Right {
    @Override
    public String name() {
      return "mybfs";
    }
  }
}
