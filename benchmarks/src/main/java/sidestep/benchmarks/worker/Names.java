package sidestep.benchmarks.worker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sidestep.core.Suggestions;

/**
 * Gives each strategy, or each codec, a name of its own. A built-in keeps its name. A plugin's
 * entry always answers to {@code JAR/NAME}, and to its plain name when nothing else has that.
 */
final class Names {
  private final String kind;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Entry> byName = new HashMap<>();
  private final Map<String, List<String>> claimants = new HashMap<>(); // plain to qualified names

  Names(
      String kind,
      List<Entry> builtIn,
      List<Plugin> plugins,
      Function<Plugin, List<Entry>> contents) {
    this.kind = kind;
    for (Entry entry : builtIn) {
      entries.add(entry);
      byName.put(entry.name(), entry);
    }
    for (Plugin plugin : plugins) {
      for (Entry entry : contents.apply(plugin)) {
        claimants.putIfAbsent(entry.name(), new ArrayList<>());
        claimantsOf(entry.name()).add(qualified(plugin, entry));
      }
    }
    for (Plugin plugin : plugins) {
      for (Entry entry : contents.apply(plugin)) {
        // A plain name with a slash could pass for another plugin's JAR/NAME.
        boolean unique =
            claimantsOf(entry.name()).size() == 1
                && !byName.containsKey(entry.name())
                && !entry.name().contains("/");
        Entry named = unique ? entry : entry.renamed(qualified(plugin, entry));
        entries.add(named);
        byName.put(named.name(), named);
        byName.put(qualified(plugin, entry), named);
      }
    }
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  List<Entry> findAll(String name) {
    return byName.containsKey(name) || claimantsOf(name).isEmpty()
        ? List.of(find(name))
        : claimantsOf(name).stream().map(this::find).toList();
  }

  Entry find(String name) {
    Entry entry = byName.get(name);
    if (entry != null) {
      return entry;
    }
    if (!claimantsOf(name).isEmpty()) {
      throw new IllegalArgumentException(
          "the "
              + kind
              + " name '"
              + name
              + "' is ambiguous. Choose from: "
              + String.join(", ", claimantsOf(name)));
    }
    throw new IllegalArgumentException(
        Suggestions.unknown(kind, name, entries.stream().map(Entry::name).toList()));
  }

  private List<String> claimantsOf(String plainName) {
    return claimants.getOrDefault(plainName, List.of());
  }

  private static String qualified(Plugin plugin, Entry entry) {
    return plugin.label() + "/" + entry.name();
  }
}
