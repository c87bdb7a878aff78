package sidestep.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Buffered UTF-8 output that writes a number without making a string of it. */
final class ByteSink {
  static final int EIGHT_DIGITS = 100_000_000;
  private static final long LAST_DIGIT = 1L << 56; // stays even if it is 0
  private static final long ASCII_ZEROS = 0x3030_3030_3030_3030L;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private final ByteBuffer words = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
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
    if (value >= EIGHT_DIGITS) {
      return put(Integer.toString(value));
    }
    if (buffer.length - size < Long.BYTES) {
      drain();
    }
    size = place(wordOf(value), size);
    return this;
  }

  /** Writes a line of two results of {@link #wordOf}. */
  void line(long oneWord, long otherWord) throws IOException {
    if (buffer.length - size < 2 * (Long.BYTES + 1)) {
      drain();
    }
    int gap = place(oneWord, size);
    buffer[gap] = ' ';
    int end = place(otherWord, gap + 1);
    buffer[end] = '\n';
    size = end + 1;
  }

  /** Stores a word whole, and returns the end of its text. */
  private int place(long word, int at) {
    words.putLong(at, word);
    return at + Long.BYTES - (Long.numberOfLeadingZeros(word) >>> 3);
  }

  /** Returns the text of a number of up to eight digits, in the low bytes of a word. */
  static long wordOf(int value) {
    long digits = digitsOf(value);
    int leadingZeroBits = Long.numberOfTrailingZeros(digits | LAST_DIGIT) & -Byte.SIZE;
    return (digits | ASCII_ZEROS) >>> leadingZeroBits;
  }

  /**
   * Returns eight decimal digits, one to a byte, the first in the lowest. Each step halves every
   * lane of the word at once, dividing by a multiplication and a shift. Plans run to hundreds of
   * megabytes, and this has no loop whose length would have to be predicted.
   */
  private static long digitsOf(int value) {
    long fours = (value / 10_000) | (long) (value % 10_000) << 32;
    long hundreds = ((fours * 5243) >>> 19) & 0x0000_007F_0000_007FL;
    long twos = hundreds | (fours - 100 * hundreds) << 16;
    long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
    return tens | (twos - 10 * tens) << 8;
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
