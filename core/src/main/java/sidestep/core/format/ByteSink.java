package sidestep.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Buffered UTF-8 output that writes a number without making a string of it. */
final class ByteSink {
  private static final int LONGEST_NUMBER = 10;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int size;

  ByteSink(OutputStream out) {
    this.out = out;
  }

  /** Writes an ASCII character. */
  ByteSink put(char c) throws IOException {
    if (size == buffer.length) {
      drain();
    }
    buffer[size++] = (byte) c;
    return this;
  }

  ByteSink put(String text) throws IOException {
    return put(text.getBytes(UTF_8));
  }

  ByteSink put(byte[] bytes) throws IOException {
    if (bytes.length > buffer.length - size) {
      drain();
    }
    if (bytes.length > buffer.length) {
      out.write(bytes);
    } else {
      System.arraycopy(bytes, 0, buffer, size, bytes.length);
      size += bytes.length;
    }
    return this;
  }

  /** Writes a number that is not negative. */
  ByteSink number(int value) throws IOException {
    if (buffer.length - size < LONGEST_NUMBER) {
      drain();
    }
    int digits = 1;
    for (long power = 10; power <= value; power *= 10) {
      digits++;
    }
    size += digits;
    for (int at = size - 1, rest = value; digits > 0; digits--, at--, rest /= 10) {
      buffer[at] = (byte) ('0' + rest % 10);
    }
    return this;
  }

  private void drain() throws IOException {
    int length = size;
    size = 0;
    out.write(buffer, 0, length);
  }

  void flush() throws IOException {
    if (size > 0) {
      drain();
    }
    out.flush();
  }
}
