package snake.api.traffic;

import jakarta.servlet.ServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
    private long size;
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

    /** What a body of this length costs in all. */
    static long costOf(long length) {
        return length + Math.min(length * WORK_PER_BYTE, MOST_WORK);
    }

    /** Raises the reservation to so many bytes, or refuses the request as busy. */
    void reserve(long bytes) {
        int more = (int) (bytes / KIB) - reservedKib;
        if (more > 0) {
            memory.enter(more);
            reservedKib += more;
        }
    }

    long size() {
        return size;
    }

    /** Reads the start of a body of this length, as far as that cannot block. */
    void takeWhatHasArrived(InputStream in, int length) throws IOException {
        byte[] chunk = addChunk(length);
        // Tomcat's available() says whether there are bytes, not how many.
        while (freeInLastChunk > 0 && in.available() > 0) {
            filled(in.read(chunk, length - freeInLastChunk, freeInLastChunk));
        }
    }

    void append(byte[] bytes, int length) {
        for (int copied = 0; copied < length; ) {
            byte[] chunk = freeInLastChunk == 0 ? addChunk(CHUNK_SIZE) : chunks.get(chunks.size() - 1);
            int count = Math.min(length - copied, freeInLastChunk);
            System.arraycopy(bytes, copied, chunk, chunk.length - freeInLastChunk, count);
            copied += count;
            filled(count);
        }
    }

    private byte[] addChunk(int length) {
        byte[] chunk = new byte[length];
        chunks.add(chunk);
        freeInLastChunk = length;
        return chunk;
    }

    private void filled(int count) {
        freeInLastChunk -= count;
        size += count;
    }

    @Override
    public InputStream open() {
        if (chunks.size() == 1) {
            return openChunk(0);
        }
        List<InputStream> parts =
                IntStream.range(0, chunks.size()).mapToObj(this::openChunk).toList();
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    private InputStream openChunk(int index) {
        byte[] chunk = chunks.get(index);
        return new ByteArrayInputStream(chunk, 0, chunk.length - (index == chunks.size() - 1 ? freeInLastChunk : 0));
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
