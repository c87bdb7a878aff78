package sidestep.cli;

import dagger.BindsInstance;
import dagger.Module;
import dagger.Provides;
import dagger.Subcomponent;
import sidestep.core.Catalog;
import sidestep.core.Planner;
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
    static Solver solver(SolverChoice choice, Catalog catalog) {
      try {
        Planner planner =
            Planner.of(catalog.strategy(choice.strategy())).withLimits(choice.limits());
        return choice.codec().isPresent()
            ? planner.withCodec(catalog.codec(choice.codec().get()))
            : planner;
      } catch (IllegalArgumentException refusal) {
        throw new UsageException(refusal);
      }
    }
  }
}
