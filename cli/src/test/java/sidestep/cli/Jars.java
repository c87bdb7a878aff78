package sidestep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import sidestep.core.StateCodec;
import sidestep.core.Strategy;

/** Students' submissions. */
final class Jars {
  private Jars() {}

  /** Packs all the broken classes into a jar, under {@code jars}, that declares one of them. */
  static String pack(Path folder, String name, Class<?> provider) throws IOException {
    Class<?> service =
        Strategy.class.isAssignableFrom(provider) ? Strategy.class : StateCodec.class;
    Path extras = Files.createTempDirectory(folder, "extras");
    Path services = Files.createDirectories(extras.resolve("META-INF/services"));
    Files.writeString(services.resolve(service.getName()), provider.getName());
    String jar = Files.createDirectories(folder.resolve("jars")).resolve(name + ".jar").toString();
    String classes = Run.ROOT.resolve("cli/target/test-classes").toString();
    String[] arguments = {
      "cf", jar, "-C", classes, "sidestep/broken", "-C", extras.toString(), "."
    };
    assertEquals(
        0, ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments));
    return jar;
  }
}
