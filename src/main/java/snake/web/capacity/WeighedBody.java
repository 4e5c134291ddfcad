package snake.web.capacity;

import java.io.IOException;
import java.io.OutputStream;
import snake.web.reply.StreamedBody;

/** Bytes that are made as they are written, such as a picture. */
public record WeighedBody(Weight weight, StreamedBody content) implements WeighedReply, StreamedBody {

    @Override
    public void writeTo(OutputStream out) throws IOException {
        content.writeTo(out);
    }
}
