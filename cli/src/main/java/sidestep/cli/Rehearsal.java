package sidestep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Loads the classes that short runs need, so that the launcher can list them for an archive. */
public final class Rehearsal {
  private static final String TREE = "1  4 1 1 3  2  1 2  2 3  2 4";

  private Rehearsal() {}

  /** Runs the commands, with their output thrown away. */
  public static void main(String[] args) {
    run(TREE, "solve");
  }

  private static void run(String input, String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(
        new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, false),
        args);
  }
}
