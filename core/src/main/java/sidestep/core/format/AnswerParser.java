package sidestep.core.format;

import java.io.IOException;
import java.util.Optional;
import sidestep.core.VertexNames;

/** The grammar of one answer format. */
interface AnswerParser {
  /** Reads the answer to a case, and gets past a malformed one to the next if it can. */
  Answer next(int caseNumber, VertexNames names) throws IOException;

  /** Returns the place of any text after the last answer. */
  Optional<String> leftOver(int caseNumber) throws IOException;

  /** Returns a fault in an earlier case that only later ones have shown. */
  default Optional<String> hindsight() {
    return Optional.empty();
  }
}
