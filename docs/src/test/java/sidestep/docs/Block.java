package sidestep.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A fenced block of a Markdown page.
 *
 * @param place the page and line, for failures
 * @param tags the words after the opening fence, of which the first is the language
 */
record Block(String place, List<String> tags, List<String> lines) {
  private static final String FENCE = "```";

  static List<Block> of(Path page) throws IOException {
    List<String> lines = Files.readAllLines(page);
    List<Block> blocks = new ArrayList<>();
    int opening = -1;
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).startsWith(FENCE) && opening < 0) {
        opening = i;
      } else if (lines.get(i).startsWith(FENCE)) {
        String[] tags = lines.get(opening).substring(FENCE.length()).split(" ", -1);
        String place = page.getFileName() + ":" + (opening + 1);
        blocks.add(new Block(place, Arrays.asList(tags), lines.subList(opening + 1, i)));
        opening = -1;
      }
    }
    return blocks;
  }

  String language() {
    return tags.get(0);
  }

  /** Returns the value of a tag such as {@code exit=1}. */
  Optional<String> tag(String key) {
    return tags.stream()
        .filter(tag -> tag.startsWith(key + "="))
        .map(tag -> tag.substring(key.length() + 1))
        .findFirst();
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }
}
