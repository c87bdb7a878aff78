package sidestep.cli;

import java.io.IOException;

/**
 * A subcommand. Only the one that is asked for is built and declared, because picocli's annotations
 * would take longer to read than a judge's file takes to solve.
 */
interface Command {
  /** Declares the description, parameters, options and examples. */
  void declare(Syntax syntax);

  /**
   * Does the work.
   *
   * @throws UsageException if the arguments make no sense together
   * @throws IOException with a message fit for users
   */
  Exit run(Arguments arguments) throws IOException;
}
