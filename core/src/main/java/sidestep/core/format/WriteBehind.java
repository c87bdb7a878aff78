package sidestep.core.format;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Writes one chunk on another thread while the caller fills the next. Copying a long plan to a file
 * takes the system about as long as formatting it takes us.
 */
final class WriteBehind {
  private final OutputStream out;
  private @Nullable FutureTask<byte[]> pending;
  private byte[] spare = {};

  WriteBehind(OutputStream out) {
    this.out = out;
  }

  /** Starts to write a chunk. Returns an array that is free to fill, which may be of any length. */
  byte[] exchange(byte[] chunk, int length) throws IOException {
    await();
    pending =
        new FutureTask<>(
            () -> {
              out.write(chunk, 0, length);
              return chunk;
            });
    Thread writer = new Thread(pending, "writer");
    writer.setDaemon(true);
    writer.start();
    return spare;
  }

  /** Writes a chunk after all earlier ones, and returns when it is written. */
  void write(byte[] chunk, int length) throws IOException {
    await();
    if (length > 0) {
      out.write(chunk, 0, length);
    }
  }

  void flush() throws IOException {
    await();
    out.flush();
  }

  private void await() throws IOException {
    FutureTask<byte[]> writing = pending;
    pending = null;
    try {
      spare = writing == null ? spare : writing.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while writing");
    }
  }
}
