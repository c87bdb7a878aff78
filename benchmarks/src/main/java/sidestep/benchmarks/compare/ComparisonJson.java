package sidestep.benchmarks.compare;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of a {@link Comparison}, described in {@code docs/compare.md}.
 *
 * <p>Users keep these files, so every release must open every earlier version. Within a version,
 * optional keys may be added, and readers ignore those that they do not know. To rename or remove a
 * key, add a status or change a meaning, raise {@link #VERSION} and convert older trees in {@link
 * #read}. The test's {@code version-1.json} is never edited.
 */
public final class ComparisonJson {
  /** The version that is written. */
  public static final int VERSION = 1;

  private static final String FORMAT = "sidestep-comparison";
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private ComparisonJson() {}

  @JsonPropertyOrder({"format", "version"})
  record Stored(String format, int version, @JsonUnwrapped Comparison comparison) {}

  /** Writes one line of JSON, and leaves the writer open. */
  public static void write(Comparison comparison, Writer out) throws IOException {
    MAPPER.writeValue(out, new Stored(FORMAT, VERSION, comparison));
    out.write('\n');
  }

  /**
   * Reads a file that this or any earlier release wrote.
   *
   * @throws IOException with a message for users, if the file is anything else
   */
  public static Comparison read(Path file) throws IOException {
    try {
      return read(MAPPER.readTree(file.toFile()));
    } catch (FileNotFoundException e) {
      throw new IOException("cannot read " + e.getMessage(), e);
    } catch (JacksonException e) {
      throw new IOException(file + ": damaged JSON: " + e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private static Comparison read(JsonNode stored) throws IOException {
    int version = stored.path("version").asInt();
    if (!stored.path("format").asText().equals(FORMAT) || version < 1) {
      throw new IOException("not a file that compare --json wrote");
    }
    if (version > VERSION) {
      throw new IOException(
          "version "
              + version
              + " of the format needs a newer Sidestep; this one reads up to "
              + VERSION);
    }
    Comparison comparison = MAPPER.treeToValue(stored, Comparison.class);
    requireKeys(comparison);
    List<String> names = comparison.contestants().stream().map(Contestant::name).toList();
    for (Case one : comparison.cases()) {
      if (!one.measurements().stream().map(Measurement::contestant).toList().equals(names)) {
        throw new IOException(one.label() + " lacks a measurement for each contestant, in order");
      }
    }
    for (Disagreement disagreement : comparison.disagreements()) {
      if (disagreement.caseIndex() < 0 || disagreement.caseIndex() >= comparison.cases().size()) {
        throw new IOException("a disagreement is about no case");
      }
    }
    return comparison;
  }

  /** Refuses a record, or one inside it, that lacks a component which is not {@link Nullable}. */
  private static void requireKeys(Object value) throws IOException {
    if (value instanceof List<?> list) {
      for (Object element : list) {
        if (element == null) {
          throw new IOException("damaged JSON: a list holds null");
        }
        requireKeys(element);
      }
    } else if (value instanceof Record) {
      for (RecordComponent key : value.getClass().getRecordComponents()) {
        Object part = valueOf(key, value);
        if (part != null) {
          requireKeys(part);
        } else if (!key.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          throw new IOException("damaged JSON: the key '" + key.getName() + "' is missing");
        }
      }
    }
  }

  private static @Nullable Object valueOf(RecordComponent key, Object record) {
    try {
      return key.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a public record's accessor failed", e);
    }
  }
}
