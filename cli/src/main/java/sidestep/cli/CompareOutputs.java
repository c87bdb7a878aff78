package sidestep.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sidestep.benchmarks.compare.Comparison;
import sidestep.benchmarks.compare.ComparisonCsv;
import sidestep.benchmarks.compare.ComparisonJson;
import sidestep.benchmarks.compare.MarkdownReport;
import sidestep.benchmarks.files.OutputFile;
import sidestep.benchmarks.pages.ReportPage;

/** The files that {@code compare} is asked to write. */
final class CompareOutputs {
  private static final List<Kind> KINDS =
      List.of(
          new Kind("--json", "Write everything, with raw samples.", ComparisonJson::write),
          new Kind("--csv", "Write a row for each contestant and puzzle.", ComparisonCsv::write),
          new Kind("--markdown", "Write the table as Markdown.", MarkdownReport::write),
          new Kind("--html", "Write a report with plots, which opens offline.", ReportPage::write));

  private final Map<Kind, OutputFile> files;

  private record Kind(String option, String help, Rendering rendering) {}

  private interface Rendering {
    void write(Comparison comparison, Writer out) throws IOException;
  }

  private CompareOutputs(Map<Kind, OutputFile> files) {
    this.files = files;
  }

  static void declare(Syntax syntax) {
    KINDS.forEach(kind -> syntax.option(kind.option, "FILE", kind.help));
  }

  /** Checks that each file can be written, and would overwrite no input and no other output. */
  static CompareOutputs checked(Arguments arguments, List<String> inputs) throws IOException {
    List<Path> taken = new ArrayList<>(inputs.stream().map(PluginOptions::path).toList());
    Map<Kind, OutputFile> files = new LinkedHashMap<>();
    for (Kind kind : KINDS) {
      Optional<Path> path = arguments.text(kind.option).map(PluginOptions::path);
      if (path.isPresent()) {
        OutputFile file = OutputFile.checked(path.get());
        for (Path other : taken) {
          if (file.overwrites(other)) {
            throw new UsageException(
                kind.option + " would overwrite " + other + ", which is in use");
          }
        }
        taken.add(path.get());
        files.put(kind, file);
      }
    }
    return new CompareOutputs(files);
  }

  /** Writes every file that it can, and returns a message for each that it cannot. */
  List<String> write(Comparison comparison) {
    List<String> failures = new ArrayList<>();
    files.forEach(
        (kind, file) -> {
          try {
            file.replace(out -> kind.rendering.write(comparison, out));
          } catch (IOException e) {
            failures.add(String.valueOf(e.getMessage()));
          }
        });
    return failures;
  }
}
