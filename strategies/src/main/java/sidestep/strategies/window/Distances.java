package sidestep.strategies.window;

import java.util.Arrays;
import sidestep.core.Budget;
import sidestep.core.Graph;

/**
 * Distances between vertices. Each vertex keeps a ball around itself, which is made when it is
 * first asked about and grown when a question falls outside it.
 */
final class Distances {
  /** The longest distance that a ball can hold. */
  static final int MAX = Character.MAX_VALUE - 1;

  private static final int FIRST_RADIUS = 6;
  private static final int BYTES_PER_VERTEX = 64;
  private static final int WORK_BETWEEN_CHECKS = 1 << 18;
  private static final char[] NO_BALL = {};

  private final Terrain terrain;
  private final Graph graph;
  private final Budget budget;
  // balls[v][w - firsts[v]] is one more than the distance from v to w, or 0 past radii[v].
  private final char[][] balls;
  private final int[] firsts;
  private final int[] radii;
  private final int[] queue;
  private final int[] detourQueue;
  private final boolean[] queued; // all false between detours
  private int work;

  Distances(Terrain terrain, Budget budget) {
    budget.reserve((long) BYTES_PER_VERTEX * terrain.size());
    this.terrain = terrain;
    this.budget = budget;
    graph = terrain.graph;
    balls = new char[terrain.size()][];
    Arrays.fill(balls, NO_BALL);
    firsts = new int[terrain.size()];
    radii = new int[terrain.size()];
    queue = new int[terrain.size()];
    detourQueue = new int[terrain.size()];
    queued = new boolean[terrain.size()];
  }

  int between(int from, int to) {
    return upTo(from, to, MAX);
  }

  /** Returns the distance, or {@link Terrain#NEVER} at will if it is more than the limit. */
  int upTo(int from, int to, int limit) {
    char[] ball = balls[from];
    int i = to - firsts[from];
    if (i >= 0 && i < ball.length && ball[i] != 0) {
      return ball[i] - 1;
    }
    return ball != NO_BALL && radii[from] >= limit ? Terrain.NEVER : afterGrowing(from, to, limit);
  }

  private int afterGrowing(int from, int to, int limit) {
    grow(from, Math.min(Math.max(FIRST_RADIUS, 2 * radii[from]), MAX));
    return upTo(from, to, limit);
  }

  /**
   * Returns the length of a shortest path that avoids a blocked vertex, or the limit if that is
   * less.
   */
  int around(int blocked, int from, int to, int limit) {
    if (from == blocked) {
      return limit;
    }
    // A vertex that is no farther than the blocked one has a shortest path that avoids it.
    int clear = between(from, blocked);
    int direct = upTo(from, to, clear);
    if (direct <= clear) {
      return Math.min(direct, limit);
    }
    int[] found = detourQueue;
    int size = 0;
    found[size++] = blocked;
    found[size++] = to;
    queued[blocked] = true;
    queued[to] = true;
    int best = limit;
    for (int next = 1, length = clear + 1; next < size && length < best; length++) {
      for (int end = size; next < end && length < best; next++) {
        for (int out = graph.firstArc(found[next]); out < graph.endArc(found[next]); out++) {
          int v = graph.head(out);
          if (!queued[v]) {
            queued[v] = true;
            found[size++] = v;
            best = upTo(from, v, clear) <= clear ? length : best;
          }
        }
      }
    }
    for (int i = 0; i < size; i++) {
      queued[found[i]] = false;
    }
    spend(size);
    return best;
  }

  private void grow(int centre, int radius) {
    int first = terrain.firstAt(terrain.level[centre] - radius);
    int length = terrain.firstAt(terrain.level[centre] + radius + 1) - first;
    budget.reserve((long) Character.BYTES * length);
    char[] cells = new char[length];
    cells[centre - first] = 1;
    queue[0] = centre;
    int size = 1;
    for (int next = 0; next < size && cells[queue[next] - first] <= radius; next++) {
      int v = queue[next];
      for (int arc = graph.firstArc(v), end = graph.endArc(v); arc < end; arc++) {
        int w = graph.head(arc);
        if (cells[w - first] == 0) {
          cells[w - first] = (char) (cells[v - first] + 1);
          queue[size++] = w;
        }
      }
    }
    spend(size);
    budget.release((long) Character.BYTES * balls[centre].length);
    balls[centre] = cells;
    firsts[centre] = first;
    radii[centre] = radius;
  }

  private void spend(int vertices) {
    work += vertices;
    if (work >= WORK_BETWEEN_CHECKS) {
      work = 0;
      budget.checkpoint();
    }
  }
}
