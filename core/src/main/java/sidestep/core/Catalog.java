package sidestep.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The strategies and codecs that {@link ServiceLoader} finds on the class path. */
public final class Catalog {
  private static final Catalog ON_CLASS_PATH = new Catalog(Catalog.class.getClassLoader());

  private final ClassLoader loader;

  private Catalog(ClassLoader loader) {
    this.loader = loader;
  }

  /** Returns the catalog of the class path that Sidestep itself was loaded from. */
  public static Catalog onClassPath() {
    return ON_CLASS_PATH;
  }

  /** Returns a source of fresh instances for each strategy, by name. */
  public SortedMap<String, Supplier<Strategy>> strategies() {
    SortedMap<String, Supplier<Strategy>> strategies = new TreeMap<>();
    for (Strategy strategy : ServiceLoader.load(Strategy.class, loader)) {
      strategies.putIfAbsent(strategy.name(), new Instances(strategy.getClass()));
    }
    return Collections.unmodifiableSortedMap(strategies);
  }

  /**
   * Returns a source of fresh instances of one strategy.
   *
   * @throws IllegalArgumentException if there is none by that name; the message lists the names
   */
  public Supplier<Strategy> strategy(String name) {
    for (Strategy strategy : ServiceLoader.load(Strategy.class, loader)) {
      if (strategy.name().equals(name)) {
        return new Instances(strategy.getClass());
      }
    }
    throw new IllegalArgumentException(
        Suggestions.unknown("strategy", name, strategies().keySet()));
  }

  /** Returns the codecs, fastest first. */
  public List<StateCodec> codecs() {
    List<StateCodec> codecs = new ArrayList<>();
    for (StateCodec codec : ServiceLoader.load(StateCodec.class, loader)) {
      codecs.add(codec);
    }
    codecs.sort(Comparator.comparingInt(StateCodec::speedRank));
    return List.copyOf(codecs);
  }

  /**
   * Returns one codec.
   *
   * @throws IllegalArgumentException if there is none by that name; the message lists the names
   */
  public StateCodec codec(String name) {
    List<String> names = new ArrayList<>();
    for (StateCodec codec : codecs()) {
      if (codec.name().equals(name)) {
        return codec;
      }
      names.add(codec.name());
    }
    throw new IllegalArgumentException(Suggestions.unknown("codec", name, names));
  }

  /** Does what a {@code ServiceLoader.Provider} does, without loading the stream classes. */
  private record Instances(Class<? extends Strategy> type) implements Supplier<Strategy> {
    @Override
    public Strategy get() {
      try {
        return type.getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(
            "cannot construct " + type.getName() + ": " + e.getCause(), e);
      }
    }
  }
}
