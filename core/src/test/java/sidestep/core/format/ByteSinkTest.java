package sidestep.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteSinkTest {
  @Test
  void writesEveryValueOfEitherHalfOfANumber() throws IOException {
    int[] values =
        IntStream.rangeClosed(0, 10_000)
            .flatMap(
                half -> IntStream.of(half, 10_000 * half, 10_001 * half, Integer.MAX_VALUE - half))
            .toArray();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ByteSink sink = new ByteSink(bytes);
    for (int value : values) {
      sink.number(value).put(' ');
    }
    sink.flush();
    assertEquals(
        IntStream.of(values).mapToObj(v -> v + " ").collect(Collectors.joining()),
        bytes.toString(UTF_8));
  }
}
