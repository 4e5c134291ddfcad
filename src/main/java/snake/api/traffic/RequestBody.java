package snake.api.traffic;

import jakarta.servlet.ServletRequest;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snake.format.Source;

/** A request's bytes, and the memory that is reserved for them and for all that is built from them. */
public final class RequestBody implements Source {
    /** Every contest game is smaller. Up to here a body reserves nothing, so it is never refused as busy. */
    static final int LIGHT_SIZE = 16 * 1024;

    private static final String ATTRIBUTE = RequestBody.class.getName();
    private static final int KIB = 1024;
    /** The densest text, with eight bytes a turn, needs less than this for each byte while it is read and played. */
    private static final int WORK_PER_BYTE = 16;
    /** The largest game needs less than this, and a batch holds one game at a time. */
    private static final long MOST_WORK = 24L * KIB * KIB;
    /** What remains of the largest game once it has been played. */
    private static final int PLAYED_GAME_KIB = 4 * KIB;

    private static final int CHUNK_SIZE = 8 * KIB;

    private final Gate memory;
    /** In chunks, so that memory is taken as bytes arrive and not as they are announced. All but the last are full. */
    private final List<byte[]> chunks = new ArrayList<>();

    private int freeInLastChunk;
    private int reservedKib;

    private RequestBody(Gate memory) {
        this.memory = memory;
    }

    /** The whole body, which the intake filter received before the request went on. */
    public static RequestBody of(ServletRequest request) {
        return (RequestBody) request.getAttribute(ATTRIBUTE);
    }

    static RequestBody attachTo(ServletRequest request, Gate memory) {
        RequestBody body = new RequestBody(memory);
        request.setAttribute(ATTRIBUTE, body);
        return body;
    }

    static long costOf(long size) {
        return size + Math.min(size * WORK_PER_BYTE, MOST_WORK);
    }

    /** Reserves what a body of this size costs in all, or refuses the request as busy. */
    void reserveFor(long size) {
        int more = (int) (costOf(size) / KIB) - reservedKib;
        if (more > 0) {
            memory.enter(more);
            reservedKib += more;
        }
    }

    /** Takes a body that came in one piece. */
    void set(byte[] whole) {
        chunks.add(whole);
    }

    void append(byte[] bytes, int length) {
        for (int copied = 0; copied < length; ) {
            if (freeInLastChunk == 0) {
                chunks.add(new byte[CHUNK_SIZE]);
                freeInLastChunk = CHUNK_SIZE;
            }
            int count = Math.min(length - copied, freeInLastChunk);
            System.arraycopy(bytes, copied, chunks.get(chunks.size() - 1), CHUNK_SIZE - freeInLastChunk, count);
            copied += count;
            freeInLastChunk -= count;
        }
    }

    @Override
    public InputStream open() {
        List<InputStream> parts = new ArrayList<>();
        for (int i = 0; i < chunks.size(); i++) {
            byte[] chunk = chunks.get(i);
            parts.add(
                    new ByteArrayInputStream(chunk, 0, chunk.length - (i == chunks.size() - 1 ? freeInLastChunk : 0)));
        }
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    /** Once the game is played only that is needed, however long its trace then takes to send. */
    public void discard() {
        keepOnly(PLAYED_GAME_KIB);
    }

    void release() {
        keepOnly(0);
    }

    private void keepOnly(int kib) {
        chunks.clear();
        if (reservedKib > kib) {
            memory.leave(reservedKib - kib);
            reservedKib = kib;
        }
    }
}
