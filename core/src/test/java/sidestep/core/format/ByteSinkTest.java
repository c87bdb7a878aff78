package sidestep.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteSinkTest {
  @Test
  void keepsLongOutputInOrder() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ByteSink sink = new ByteSink(bytes);
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 2_000_000; i++) {
      String gap = i % 700_000 == 0 ? "-".repeat(1_500_000) : " ";
      sink.number(i).put(gap);
      expected.append(i).append(gap);
    }
    sink.flush();
    assertTrue(expected.toString().equals(bytes.toString(UTF_8)));
  }

  @Test
  void reportsAFailureOnTheOtherThread() throws IOException {
    IOException full = new IOException("disk full");
    OutputStream disk = mock(OutputStream.class);
    doThrow(full).when(disk).write(any(), anyInt(), anyInt());
    WriteBehind out = new WriteBehind(disk);
    out.exchange(new byte[1], 1);
    assertSame(full, assertThrows(IOException.class, out::flush));
  }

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
