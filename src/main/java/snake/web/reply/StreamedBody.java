package snake.web.reply;

import java.io.IOException;
import java.io.OutputStream;

/**
 * A streamed body is written as it is produced, on the request's own thread. Spring's {@code StreamingResponseBody}
 * would use another thread, outside the limits that the filters keep.
 */
@FunctionalInterface
public interface StreamedBody {

    void writeTo(OutputStream out) throws IOException;
}
