package sidestep.core.format;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sidestep.core.Plan;
import sidestep.core.VertexNames;

/** JSON answers. Keys that do not bear on the claim are skipped, so later versions may add some. */
final class JsonAnswerParser implements AnswerParser {
  private final TextCursor text;
  private final JsonObjects json;
  private @Nullable String firstFault; // of the object being read

  JsonAnswerParser(TextCursor text) throws IOException {
    this.text = text;
    json = new JsonObjects(text);
  }

  @Override
  public Answer next(int caseNumber, VertexNames names) throws IOException {
    firstFault = null;
    try {
      if (json.nextObject(caseNumber)) {
        return readAnswer(caseNumber, names);
      }
      return new Answer.Malformed(note(json.place(), "the file ends before this case"), Plan.EMPTY);
    } catch (JsonProcessingException syntax) {
      throw json.fault(syntax);
    }
  }

  private Answer readAnswer(int caseNumber, VertexNames names) throws IOException {
    JsonLocation start = json.place();
    String status = "";
    long moves = -1;
    Optional<Plan> plan = Optional.empty();
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      if (!json.nextValue()) {
        continue;
      }
      switch (key) {
        case "case" -> {
          if (json.integer() != caseNumber) {
            note(json.place(), "expected case " + caseNumber + ", not " + json.integer());
          }
        }
        case "status" -> status = json.name();
        case "moves" -> moves = json.integer();
        case "plan" -> plan = Optional.of(readPlan(names));
        default -> json.skipValue();
      }
    }
    int listed = plan.isPresent() ? plan.get().length() : -1;
    if (moves >= 0 && listed >= 0 && moves != listed) {
      note(start, "\"moves\" is " + moves + ", but the plan has " + listed);
    }
    Answer answer = claim(status, Math.max(moves, listed), plan, start);
    return firstFault == null ? answer : new Answer.Malformed(firstFault, plan.orElse(Plan.EMPTY));
  }

  private Answer claim(String status, long moves, Optional<Plan> plan, JsonLocation start) {
    boolean solved = status.equals("optimal") || status.equals("feasible");
    if (solved && moves >= 0) {
      return new Answer.Moves(moves, plan, status.equals("optimal"));
    }
    if (status.equals("unsolvable")) {
      return new Answer.Unsolvable();
    }
    if (!status.equals("stopped") && !status.equals("declined")) {
      note(
          start,
          solved ? "there is no count and no plan" : "unknown status " + Characters.quote(status));
    }
    return new Answer.Unknown(plan);
  }

  private Plan readPlan(VertexNames names) throws IOException {
    json.expectArray("an array of moves");
    Plan.Builder plan = new Plan.Builder();
    String[] move = new String[2];
    while (json.nextElement()) {
      json.pair(move);
      int from = names.vertex(move[0]);
      int to = names.vertex(move[1]);
      if (from == VertexNames.ABSENT || to == VertexNames.ABSENT) {
        String name = Characters.quote(move[from == VertexNames.ABSENT ? 0 : 1]);
        note(json.place(), "move " + (plan.length() + 1) + ": there is no vertex " + name);
      } else if (firstFault == null) {
        plan.add(from, to);
      }
    }
    return plan.build();
  }

  private String note(JsonLocation place, String cause) {
    if (firstFault == null) {
      firstFault = text.locate(json.position(place), cause);
    }
    return firstFault;
  }

  @Override
  public Optional<String> leftOver(int caseNumber) throws IOException {
    try {
      return json.nextObject(caseNumber)
          ? Optional.of(json.position(json.place()))
          : Optional.empty();
    } catch (JsonProcessingException syntax) {
      throw json.fault(syntax);
    }
  }
}
