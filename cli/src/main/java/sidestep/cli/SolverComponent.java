package sidestep.cli;

import dagger.BindsInstance;
import dagger.Module;
import dagger.Provides;
import dagger.Subcomponent;
import sidestep.benchmarks.worker.Pairing;
import sidestep.benchmarks.worker.Roster;
import sidestep.core.Solver;

/** Wires the chosen strategy and codec into a solver. */
@Subcomponent(modules = SolverComponent.Wiring.class)
interface SolverComponent {
  /** Returns the solver, which the caller closes. Throws {@link UsageException} at a bad choice. */
  Solver solver();

  /** Builds the graph around a choice. */
  @Subcomponent.Factory
  interface Factory {
    SolverComponent create(@BindsInstance SolverChoice choice);
  }

  /** Looks the names up. */
  @Module
  interface Wiring {
    @Provides
    static Solver solver(SolverChoice choice) {
      Roster roster = Roster.of(choice.plugins());
      if (!roster.problems().isEmpty()) {
        throw new UsageException(roster.problems().get(0));
      }
      try {
        Pairing pairing = Pairing.parse(choice.strategy(), roster);
        if (pairing.codec() != null && choice.codec().isPresent()) {
          throw new UsageException("give NAME:CODEC or " + SolverChoice.CODEC + ", not both");
        }
        return roster.solver(
            pairing.strategy(), choice.codec().orElse(pairing.codec()), choice.limits());
      } catch (IllegalArgumentException refusal) {
        throw new UsageException(refusal);
      }
    }
  }
}
