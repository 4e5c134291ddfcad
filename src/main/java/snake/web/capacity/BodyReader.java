package snake.web.capacity;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Component;
import snake.web.config.SnakeProperties;
import snake.web.problem.ProblemException;

/** Reads a request's body into memory that is reserved for it, and takes the slots that binding it will need. */
@Component
public class BodyReader {
    /**
     * A body of up to this size is read without a permit, though its endpoint or its reply may still need one. Every
     * contest game is smaller.
     */
    private static final int MAX_LIGHT_SIZE = 16 * 1024;

    /** A body of up to this size is read and played in milliseconds. */
    private static final int MAX_MEDIUM_SIZE = 128 * 1024;

    private final SnakeProperties settings;
    private final int maxSize;

    BodyReader(SnakeProperties settings) {
        this.settings = settings;
        this.maxSize = Math.toIntExact(settings.maxBodySize().toBytes());
    }

    /**
     * Refuses a {@code Content-Length} above the limit, and takes a thread permit for a body that is not light. Call it
     * before reading, because the first read sends "100 Continue" to the client.
     */
    public void checkDeclaredSize(HttpServletRequest request) {
        long declared = request.getContentLengthLong();
        if (declared > maxSize) {
            throw ProblemException.bodyTooLarge(maxSize);
        }
        if (declared > MAX_LIGHT_SIZE) {
            Admission.of(request).acquireThreadPermit();
        }
    }

    /** Reads the whole body, and takes a slot for its size or for {@code minWeight}, whichever is heavier. */
    public byte[] read(InputStream in, HttpServletRequest request, Weight minWeight) throws IOException {
        byte[] body = readAll(in, request);
        Admission.of(request).admitBody(body.length, Collections.max(List.of(minWeight, weightOf(body.length))));
        return body;
    }

    private byte[] readAll(InputStream in, HttpServletRequest request) throws IOException {
        MinimumRate rate = new MinimumRate(settings);
        int declared = request.getContentLength();
        int limit = declared >= 0 ? declared : maxSize;
        byte[] buffer = new byte[Math.min(limit, MAX_LIGHT_SIZE)];
        int size = 0;
        while (size < limit) {
            if (size == buffer.length) {
                int larger = declared >= 0
                        ? declared
                        : nextSizeAfter(size, Admission.of(request).memory());
                reserve(larger, request);
                buffer = Arrays.copyOf(buffer, larger);
            }
            long start = System.nanoTime();
            int count = in.read(buffer, size, buffer.length - size);
            if (count < 0) {
                return Arrays.copyOf(buffer, size);
            }
            size += count;
            rate.count(count, start);
            if (rate.isMissed()) {
                throw ProblemException.bodyTooSlow(settings.minRate().toBytes());
            }
        }
        if (in.read() >= 0) {
            throw ProblemException.bodyTooLarge(maxSize);
        }
        return buffer;
    }

    /**
     * Returns the next buffer size for a body of unknown length: medium, then doubled while allowed, then the maximum.
     */
    private int nextSizeAfter(int size, BodyMemory memory) {
        if (size < MAX_MEDIUM_SIZE) {
            return Math.min(MAX_MEDIUM_SIZE, maxSize);
        }
        return size < maxSize / 2 && memory.tryStepTo(2 * size) ? 2 * size : maxSize;
    }

    private static void reserve(int bytes, HttpServletRequest request) {
        // Under HTTP/2 a waiting body would stall the other requests on its connection, which may hold the memory.
        boolean mayWait = !isHttp2(request);
        Admission admission = Admission.of(request);
        admission.acquireThreadPermit();
        admission.reserveMemory(bytes, weightOf(bytes), mayWait);
    }

    public static boolean isHttp2(HttpServletRequest request) {
        return request.getProtocol().startsWith("HTTP/2");
    }

    private static Weight weightOf(int size) {
        return Weight.of(size, MAX_LIGHT_SIZE, MAX_MEDIUM_SIZE);
    }
}
