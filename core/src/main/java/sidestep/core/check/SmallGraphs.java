package sidestep.core.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sidestep.core.Graph;

/**
 * Every tree and every graph of a size, up to isomorphism. A seed relabels the vertices, so that a
 * fault which depends on their numbers has no one numbering to hide behind.
 */
public final class SmallGraphs {
  /** The largest size for {@link #trees}. */
  public static final int MAX_TREE_VERTICES = 15;

  /** The largest size for {@link #graphs}. */
  public static final int MAX_GRAPH_VERTICES = 7;

  private SmallGraphs() {}

  /** Returns every tree of exactly this many vertices. */
  public static List<Graph> trees(int vertices, long seed) {
    requireSize(vertices, MAX_TREE_VERTICES);
    Collection<Graph> trees = List.of(Graph.of(1));
    for (int leaf = 1; leaf < vertices; leaf++) {
      Map<String, Graph> byShape = new TreeMap<>();
      for (Graph tree : trees) {
        for (int parent = 0; parent < leaf; parent++) {
          IntArrayList ends = new IntArrayList(tree.edgeEnds());
          ends.addAll(IntArrayList.of(parent, leaf));
          Graph grown = Graph.of(leaf + 1, ends.toIntArray());
          byShape.putIfAbsent(shape(grown), grown);
        }
      }
      trees = byShape.values();
    }
    return relabelled(trees, seed);
  }

  /** Returns a text that two trees share just when they are isomorphic. */
  private static String shape(Graph tree) {
    return IntStream.range(0, tree.vertexCount())
        .mapToObj(root -> shape(tree, root, root))
        .min(String::compareTo)
        .orElseThrow();
  }

  private static String shape(Graph tree, int vertex, int parent) {
    List<String> branches = new ArrayList<>();
    for (int child : tree.neighbours(vertex)) {
      if (child != parent) {
        branches.add(shape(tree, child, vertex));
      }
    }
    branches.sort(null);
    return "(" + String.join("", branches) + ")";
  }

  /** Returns every graph of exactly this many vertices, trees and disconnected ones included. */
  public static List<Graph> graphs(int vertices, long seed) {
    requireSize(vertices, MAX_GRAPH_VERTICES);
    List<int[]> relabellings = permutations(vertices);
    List<Graph> graphs = new ArrayList<>();
    BitSet seen = new BitSet(); // sets of edges, each a mask of pairs
    int edgeSets = 1 << pair(0, vertices);
    for (int edges = 0; edges < edgeSets; edges = seen.nextClearBit(edges)) {
      int[] ends = ends(edges, vertices);
      graphs.add(Graph.of(vertices, ends));
      for (int[] label : relabellings) {
        int image = 0;
        for (int end = 0; end < ends.length; end += 2) {
          image |= 1 << pair(label[ends[end]], label[ends[end + 1]]);
        }
        seen.set(image);
      }
    }
    return relabelled(graphs, seed);
  }

  /** Numbers the pairs of distinct vertices from 0, those of smaller vertices first. */
  private static int pair(int one, int other) {
    int high = Math.max(one, other);
    return high * (high - 1) / 2 + Math.min(one, other);
  }

  private static int[] ends(int edges, int vertices) {
    IntArrayList ends = new IntArrayList();
    for (int high = 0; high < vertices; high++) {
      for (int low = 0; low < high; low++) {
        if ((edges >> pair(low, high) & 1) != 0) {
          ends.addAll(IntArrayList.of(low, high));
        }
      }
    }
    return ends.toIntArray();
  }

  private static List<int[]> permutations(int size) {
    if (size == 0) {
      return List.of(new int[0]);
    }
    List<int[]> permutations = new ArrayList<>();
    for (int[] shorter : permutations(size - 1)) {
      for (int place = 0; place < size; place++) {
        IntArrayList longer = new IntArrayList(shorter);
        longer.add(place, size - 1);
        permutations.add(longer.toIntArray());
      }
    }
    return permutations;
  }

  private static List<Graph> relabelled(Collection<Graph> graphs, long seed) {
    Random random = new Random(seed);
    return graphs.stream().map(graph -> relabelled(graph, random)).toList();
  }

  static Graph relabelled(Graph graph, Random random) {
    int[] label = shuffled(graph.vertexCount(), random);
    return Graph.of(label.length, Arrays.stream(graph.edgeEnds()).map(v -> label[v]).toArray());
  }

  static int[] shuffled(int count, Random random) {
    return IntArrays.shuffle(IntStream.range(0, count).toArray(), random);
  }

  private static void requireSize(int vertices, int limit) {
    if (vertices < 1 || vertices > limit) {
      throw new IllegalArgumentException("the size is 1 to " + limit + ", not " + vertices);
    }
  }
}
