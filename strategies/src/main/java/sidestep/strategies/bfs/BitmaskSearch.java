package sidestep.strategies.bfs;

import sidestep.core.Budget;
import sidestep.core.EdgeTable;
import sidestep.core.Outcome;
import sidestep.core.Plan;
import sidestep.core.Puzzle;
import sidestep.core.State;
import sidestep.strategies.codec.Combinations;

/**
 * One run of {@link BitmaskBfs}. A state's key is the robot's vertex above the mask of occupied
 * vertices, the robot's included, so that a move is one XOR.
 */
final class BitmaskSearch {
  private static final int STATES_PER_ROUND =
      128; // between looks at the budget and the queue's room
  private static final int FIRST_CAPACITY = 1 << 16; // every state of 15 vertices

  private final Budget budget;
  private final EdgeTable edges;
  private final int vertices;
  private final int edgeCount;
  private final long stateCount;
  private final long[] flips; // by robot and edge: what a move along that edge changes in the key
  private final long[] finishes; // by robot and group: the edges from the robot to a target
  private final long[] visited; // a bit a key
  private long[] queue = {}; // every state reached, in order
  private int[] parents = {}; // beside each, the index of the state that it came from
  private int head;
  private int tail;
  private int lastEdge = -1; // the move from the last expanded state onto a target, if it has one

  BitmaskSearch(Puzzle puzzle, Budget budget) {
    this.budget = budget;
    edges = new EdgeTable(puzzle.graph());
    vertices = puzzle.vertexCount();
    edgeCount = puzzle.graph().edgeCount();
    stateCount = Combinations.count(vertices, vertices - 1, puzzle.obstacleCount());
    flips = new long[vertices * edgeCount];
    finishes = new long[vertices * edges.groups()];
    for (int robot = 0; robot < vertices; robot++) {
      tabulate(puzzle, robot);
    }
    visited = budget.grow(new long[0], (((long) vertices << vertices) + 63) / 64);
    makeRoom(FIRST_CAPACITY);
    long start = (long) puzzle.robot() << vertices | 1L << puzzle.robot();
    start |= new State(puzzle).obstacleMask();
    visited[(int) (start >>> 6)] = 1L << start;
    queue[tail++] = start;
  }

  private void tabulate(Puzzle puzzle, int robot) {
    for (int edge = 0; edge < edgeCount; edge++) {
      long flip = edges.ends(edge);
      if ((flip >>> robot & 1) != 0) {
        int next = Long.numberOfTrailingZeros(flip ^ 1L << robot);
        flip |= (long) (robot ^ next) << vertices;
        finishes[robot * edges.groups() + edge / 64] |= puzzle.isTarget(next) ? 1L << edge : 0;
      }
      flips[robot * edgeCount + edge] = flip;
    }
  }

  Outcome run() {
    for (int depth = 0; head < tail; depth++) {
      budget.frontier(tail - head);
      budget.lowerBound(depth + 1);
      for (int layerEnd = tail; head < layerEnd; ) {
        int states = Math.min(layerEnd - head, STATES_PER_ROUND);
        makeRoom(tail + (long) states * edgeCount);
        expandUntil(head + states);
        if (lastEdge >= 0) {
          return Outcome.solved(plan());
        }
      }
    }
    return Outcome.unsolvable();
  }

  private void makeRoom(long states) {
    long slots = Math.min(states, stateCount) + 1; // a visited state is written past the tail
    queue = budget.grow(queue, slots);
    parents = budget.grow(parents, slots);
  }

  private void expandUntil(int end) {
    int groups = edges.groups();
    int first = head;
    long generated = 0;
    for (; head < end && lastEdge < 0; head++) {
      long key = queue[head];
      int robot = (int) (key >>> vertices);
      for (int group = 0; group < groups; group++) {
        long movable = edges.movable(group, key);
        generated += Long.bitCount(movable);
        long finishing = movable & finishes[robot * groups + group];
        if (finishing != 0) {
          lastEdge = 64 * group + Long.numberOfTrailingZeros(finishing);
          break;
        }
        enqueue(key, movable, robot * edgeCount + 64 * group);
      }
    }
    budget.count(head - first, generated);
  }

  /**
   * Whether a state is new cannot be predicted, so each is written, and the tail moves only if so.
   */
  private void enqueue(long key, long movable, int firstFlip) {
    int free = tail;
    for (long rest = movable; rest != 0; rest &= rest - 1) {
      long next = key ^ flips[firstFlip + Long.numberOfTrailingZeros(rest)];
      long word = visited[(int) (next >>> 6)];
      visited[(int) (next >>> 6)] = word | 1L << next;
      queue[free] = next;
      parents[free] = head;
      free += (int) (~word >>> next) & 1;
    }
    tail = free;
  }

  private Plan plan() {
    Plan.Builder lastFirst = new Plan.Builder();
    long occupied = (1L << vertices) - 1;
    long after = queue[head - 1] ^ edges.ends(lastEdge);
    for (int index = head - 1; ; index = parents[index]) {
      long before = queue[index];
      lastFirst.add(
          Long.numberOfTrailingZeros(before & ~after & occupied),
          Long.numberOfTrailingZeros(after & ~before & occupied));
      if (index == 0) {
        return lastFirst.build().inReverseOrder();
      }
      after = before;
    }
  }
}
