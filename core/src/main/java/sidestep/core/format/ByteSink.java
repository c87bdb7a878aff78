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

  private static final int SMALL_BUFFERS = 64; // filled before output counts as long
  private static final int LARGE_BUFFER = 1 << 20;

  private final WriteBehind out;
  private byte[] buffer = new byte[1 << 16];
  private ByteBuffer words = wordsOf(buffer);
  private long drains;
  private int size;

  ByteSink(OutputStream out) {
    this.out = new WriteBehind(out);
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
      out.write(bytes, bytes.length);
    } else {
      System.arraycopy(bytes, 0, buffer, size, bytes.length);
      size += bytes.length;
    }
    return this;
  }

  /** Writes a number that is not negative. */
  ByteSink number(int value) throws IOException {
    if (buffer.length - size < Long.BYTES) {
      drain();
    }
    if (value >= EIGHT_DIGITS) {
      return put(Integer.toString(value));
    }
    size = place(wordOf(value), size);
    return this;
  }

  /**
   * Writes numbers of up to eight digits, two to a line, and overwrites the array. Converting a
   * batch before placing any of it lets the processor work on many numbers at once.
   */
  void pairs(long[] numbers, int count) throws IOException {
    if (buffer.length - size < count * (Long.BYTES + 1)) {
      drain();
    }
    for (int i = 0; i < count; i++) {
      numbers[i] = wordOf((int) numbers[i]);
    }
    int end = size;
    for (int i = 0; i < count; i += 2) {
      long second = numbers[i + 1];
      end = place(numbers[i], end);
      buffer[end] = ' ';
      end = place(second, end + 1);
      buffer[end++] = '\n';
    }
    size = end;
  }

  /** Stores a word whole, and returns the end of its text. */
  private int place(long word, int at) {
    words.putLong(at, word);
    return at + Long.BYTES - (Long.numberOfLeadingZeros(word) >>> 3);
  }

  /** Returns a number's text in the low bytes of a word. */
  private static long wordOf(int value) {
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
    if (++drains < SMALL_BUFFERS) {
      out.write(buffer, length);
    } else {
      byte[] free = out.exchange(buffer, length);
      buffer = free.length == LARGE_BUFFER ? free : new byte[LARGE_BUFFER];
      words = wordsOf(buffer);
    }
  }

  private static ByteBuffer wordsOf(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  void flush() throws IOException {
    int length = size;
    size = 0;
    out.write(buffer, length);
    out.flush();
  }
}
