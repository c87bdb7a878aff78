package sidestep.benchmarks.grading;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import sidestep.core.check.Conformance;
import sidestep.core.check.Verdict;

/** Something that gets a grade. */
public sealed interface Candidate {
  /** Returns the name by which flags and reports know it. */
  String name();

  /** Returns what it is. */
  Kind kind();

  /** Returns the jar or folder that it comes from. */
  Optional<Path> plugin();

  /** Runs the checks, which may take seconds. */
  Grade grade(Conformance checks);

  /** The kinds of candidate. */
  enum Kind {
    STRATEGY,
    CODEC,
    EXTERNAL,
    /** A whole plugin, when it has nothing that can be checked. */
    PLUGIN;

    /** Returns the word that reports use. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Code that can be run, with the way to put it through the checks. */
  record Checkable(
      String name, Kind kind, Optional<Path> plugin, Function<Conformance, Verdict> trial)
      implements Candidate {
    @Override
    public Grade grade(Conformance checks) {
      Verdict verdict = trial.apply(checks);
      Grade.Mark incomplete = verdict.right() > 0 ? Grade.Mark.PARTIAL : Grade.Mark.DECLINED;
      Grade.Mark unpassed = verdict.failure().isPresent() ? Grade.Mark.FAILED : incomplete;
      Grade.Mark mark = verdict.passed() ? Grade.Mark.PASSED : unpassed;
      return new Grade(this, mark, verdict.summary(), verdict);
    }
  }

  /** A plugin that cannot be loaded or lacks what was asked for. It still gets its row. */
  record Unusable(String name, Optional<Path> plugin, String problem) implements Candidate {
    @Override
    public Kind kind() {
      return Kind.PLUGIN;
    }

    @Override
    public Grade grade(Conformance checks) {
      return new Grade(
          this, Grade.Mark.UNUSABLE, problem, new Verdict(0, 0, 0, true, Optional.empty()));
    }
  }
}
