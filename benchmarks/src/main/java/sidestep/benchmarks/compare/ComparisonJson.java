package sidestep.benchmarks.compare;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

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
   * Reads what this or any earlier release wrote.
   *
   * @throws IOException with a message for users, if the text is anything else
   */
  public static Comparison read(Reader in) throws IOException {
    try {
      JsonNode stored = MAPPER.readTree(in);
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
      return MAPPER.treeToValue(stored, Comparison.class);
    } catch (JacksonException e) {
      throw new IOException("damaged JSON: " + e.getOriginalMessage(), e);
    }
  }
}
