package sidestep.benchmarks.worker;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;

/**
 * The class loader of one plugin, in a worker. The plugin's own classes come first, so a student's
 * edited copy of a built-in strategy is the one that runs, even under the same class name. Only the
 * types through which a plugin talks to Sidestep are shared.
 */
final class PluginLoader extends URLClassLoader {
  private static final String[] SHARED = {"java.", "sidestep.core.", "it.unimi.dsi.fastutil."};
  private static final Map<Path, PluginLoader> OPENED = new HashMap<>();

  private PluginLoader(Path plugin) throws IOException {
    super(new URL[] {plugin.toUri().toURL()}, PluginLoader.class.getClassLoader());
  }

  /** Returns the loader of a plugin, and makes it the one that the plugin's libraries will find. */
  static PluginLoader of(Path plugin) throws IOException {
    PluginLoader loader = OPENED.get(plugin);
    if (loader == null) {
      loader = new PluginLoader(plugin);
      OPENED.put(plugin, loader);
    }
    Thread.currentThread().setContextClassLoader(loader);
    return loader;
  }

  /** Loads a class of a plugin's, or of Sidestep's own. */
  static <T> Class<? extends T> load(Origin origin, Class<T> type)
      throws IOException, ClassNotFoundException {
    Path plugin = origin.plugin();
    ClassLoader loader = plugin == null ? PluginLoader.class.getClassLoader() : of(plugin);
    return loader.loadClass(origin.className()).asSubclass(type);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    for (String prefix : SHARED) {
      if (name.startsWith(prefix)) {
        return super.loadClass(name, resolve);
      }
    }
    synchronized (getClassLoadingLock(name)) {
      try {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
      } catch (ClassNotFoundException notThePlugins) {
        return super.loadClass(name, resolve);
      }
    }
  }

  /** Hides Sidestep's own service files, so that a plugin lists only what it provides. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith("META-INF/services/sidestep.")
        ? findResources(name)
        : super.getResources(name);
  }
}
