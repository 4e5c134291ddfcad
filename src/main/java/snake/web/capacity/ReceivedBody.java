package snake.web.capacity;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import snake.format.support.Source;

/** A request's bytes, in memory. */
public final class ReceivedBody implements Source {

    /** Every contest game is smaller. Up to here a body needs no permit, so it is never refused as busy. */
    static final int LIGHT_SIZE = 16 * 1024;

    /** Up to here a body is read and played in milliseconds. */
    static final int MEDIUM_SIZE = 128 * 1024;

    /** In chunks, because the collector finds room for large arrays less easily. All but the last are full. */
    private final List<byte[]> chunks = new ArrayList<>();

    private final int chunkSize;
    private long size;

    /** @param declaredLength negative if it is not known */
    ReceivedBody(long declaredLength) {
        chunkSize = declaredLength > 0 && declaredLength < LIGHT_SIZE ? (int) declaredLength : LIGHT_SIZE;
    }

    /** All that a stream holds. The stream of a body that is in memory already is not copied. */
    public static ReceivedBody from(InputStream in) throws IOException {
        if (in instanceof BodyStream stream) {
            return stream.body();
        }
        ReceivedBody body = new ReceivedBody(-1);
        for (int count = 0; count >= 0; ) {
            count = body.readFrom(in);
        }
        return body;
    }

    static Weight weightOf(long size) {
        if (size <= LIGHT_SIZE) {
            return Weight.LIGHT;
        }
        return size <= MEDIUM_SIZE ? Weight.MEDIUM : Weight.HEAVY;
    }

    long size() {
        return size;
    }

    /** Reads once, and returns the number of bytes, or -1 at the end. */
    int readFrom(InputStream in) throws IOException {
        if (size == (long) chunks.size() * chunkSize) {
            chunks.add(new byte[chunkSize]);
        }
        int offset = (int) (size % chunkSize);
        int count = in.read(chunks.get(chunks.size() - 1), offset, chunkSize - offset);
        size += Math.max(0, count);
        return count;
    }

    void clear() {
        chunks.clear();
        size = 0;
    }

    @Override
    public ServletInputStream open() {
        return new BodyStream();
    }

    /** It can be marked, so Spring looks for an empty body without wrapping it, and {@link #from} still knows it. */
    private final class BodyStream extends ServletInputStream {
        private long position;
        private long mark;

        ReceivedBody body() {
            return ReceivedBody.this;
        }

        @Override
        public int read() {
            return isFinished() ? -1 : Byte.toUnsignedInt(chunk()[(int) (position++ % chunkSize)]);
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            if (isFinished()) {
                return length == 0 ? 0 : -1;
            }
            int start = (int) (position % chunkSize);
            int count = (int) Math.min(Math.min(length, chunkSize - start), size - position);
            System.arraycopy(chunk(), start, into, offset, count);
            position += count;
            return count;
        }

        private byte[] chunk() {
            return chunks.get((int) (position / chunkSize));
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int readLimit) {
            mark = position;
        }

        @Override
        public void reset() {
            position = mark;
        }

        @Override
        public boolean isFinished() {
            return position >= size;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new UnsupportedOperationException("The body has already arrived");
        }
    }
}
