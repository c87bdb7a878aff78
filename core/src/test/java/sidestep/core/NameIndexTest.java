package sidestep.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NameIndexTest {
  @Test
  void agreesWithAMapEvenWhereHashesCollide() {
    SplittableRandom random = new SplittableRandom(1);
    Map<String, Integer> expected = new HashMap<>();
    NameIndex index = new NameIndex();
    for (int i = 0; i < 400_000; i++) {
      String name =
          i % 1000 == 0 ? "" : "库" + Long.toString(random.nextLong() >>> (i % 3 * 25), 36);
      assertEquals(expected.getOrDefault(name, VertexNames.ABSENT), index.find(name));
      expected.putIfAbsent(name, expected.size());
      assertEquals(expected.get(name), index.add(name));
    }
    NameIndex copy = index.copy();
    index.add("later");
    assertEquals(VertexNames.ABSENT, copy.find("later"));
    expected.forEach((name, number) -> assertEquals(name, copy.name(number)));
  }
}
