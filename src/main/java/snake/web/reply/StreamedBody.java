package snake.web.reply;

import java.io.IOException;
import java.io.OutputStream;

/**
 * A reply's body that is written as it is produced. Spring's {@code StreamingResponseBody} would do so on another
 * thread, outside the bounds that the filters keep.
 */
@FunctionalInterface
public interface StreamedBody {

    void writeTo(OutputStream out) throws IOException;
}
