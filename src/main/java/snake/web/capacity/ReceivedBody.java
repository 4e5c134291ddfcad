package snake.web.capacity;

import jakarta.servlet.ServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import snake.format.support.Source;

/** A request's bytes, in memory. */
public final class ReceivedBody implements Source {

    /** Every contest game is smaller. Up to here a body needs no permit, so it is never refused as busy. */
    static final int LIGHT_SIZE = 16 * 1024;

    private static final String ATTRIBUTE = ReceivedBody.class.getName();

    /** In chunks, because the collector finds room for large arrays less easily. All but the last are full. */
    private final List<byte[]> chunks = new ArrayList<>();

    private final String declaredType;
    private final int chunkSize;
    private long size;

    private ReceivedBody(String contentType, int chunkSize) {
        int parameters = contentType.indexOf(';');
        this.declaredType = (parameters < 0 ? contentType : contentType.substring(0, parameters))
                .strip()
                .toLowerCase(Locale.ROOT);
        this.chunkSize = chunkSize;
    }

    /** The whole body, which the intake filter received before the request went on. */
    public static ReceivedBody of(ServletRequest request) {
        return (ReceivedBody) request.getAttribute(ATTRIBUTE);
    }

    static ReceivedBody attachTo(ServletRequest request) {
        long length = request.getContentLengthLong();
        ReceivedBody body = new ReceivedBody(
                Objects.requireNonNullElse(request.getContentType(), ""),
                length > 0 && length < LIGHT_SIZE ? (int) length : LIGHT_SIZE);
        request.setAttribute(ATTRIBUTE, body);
        return body;
    }

    /** The content type in lower case and without its parameters, or an empty string. */
    public String declaredType() {
        return declaredType;
    }

    long size() {
        return size;
    }

    /** Reads once, and returns the number of bytes. */
    int readFrom(InputStream in) throws IOException {
        if (size == (long) chunks.size() * chunkSize) {
            chunks.add(new byte[chunkSize]);
        }
        int offset = (int) (size % chunkSize);
        int count = Math.max(0, in.read(chunks.get(chunks.size() - 1), offset, chunkSize - offset));
        size += count;
        return count;
    }

    void clear() {
        chunks.clear();
        size = 0;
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
        return new ByteArrayInputStream(
                chunks.get(index), 0, (int) Math.min(chunkSize, size - (long) index * chunkSize));
    }
}
