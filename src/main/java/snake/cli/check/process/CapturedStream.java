package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Drains a program's output on its own thread, so that the program never blocks. It keeps the start and the end. */
final class CapturedStream {
    private static final int KEPT_AT_EACH_END = 8192;
    /** The wait for the end of a stream is limited, because a process that escaped may hold the pipe open for ever. */
    private static final long MAX_WAIT_MILLIS = 2000;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final Thread reader;
    private byte[] end = new byte[0];
    private long size;

    private CapturedStream(InputStream stream) {
        reader = new Thread(() -> drain(stream), "program-output");
        reader.setDaemon(true);
    }

    static CapturedStream of(InputStream stream) {
        CapturedStream captured = new CapturedStream(stream);
        captured.reader.start();
        return captured;
    }

    synchronized long size() {
        return size;
    }

    /** Waits for the stream to end, and returns its text. */
    String text(Charset charset) throws InterruptedException {
        reader.join(MAX_WAIT_MILLIS);
        synchronized (this) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            text.writeBytes(start.toByteArray());
            if (size > start.size() + end.length) {
                text.writeBytes(Execution.GAP.getBytes(UTF_8));
            }
            text.writeBytes(end);
            return text.toString(charset);
        }
    }

    private void drain(InputStream stream) {
        byte[] buffer = new byte[KEPT_AT_EACH_END];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                keep(buffer, count);
            }
        } catch (IOException expected) {
            // The pipe was closed because the program was killed, so there is nothing more to read.
        }
    }

    private synchronized void keep(byte[] bytes, int count) {
        size += count;
        int toStart = Math.min(count, KEPT_AT_EACH_END - start.size());
        start.write(bytes, 0, toStart);
        int fresh = Math.min(count - toStart, KEPT_AT_EACH_END);
        int old = Math.min(end.length, KEPT_AT_EACH_END - fresh);
        end = Arrays.copyOfRange(end, end.length - old, end.length + fresh);
        System.arraycopy(bytes, count - fresh, end, old, fresh);
    }
}
