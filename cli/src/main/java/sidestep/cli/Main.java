package sidestep.cli;

/** The entry point. */
public final class Main {
  private Main() {}

  /** Runs one command on the process's own streams, and exits with its code. */
  public static void main(String[] args) {
    System.exit(run(Console.ofProcess(), args));
  }

  /** Runs one command and returns its exit code. */
  public static int run(Console console, String... args) {
    return DaggerCliComponent.factory().create(console).dispatcher().run(args).code();
  }
}
