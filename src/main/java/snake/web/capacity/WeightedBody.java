package snake.web.capacity;

import java.io.IOException;
import java.io.OutputStream;
import snake.web.reply.StreamedBody;

/** A body such as a picture or a zip, which is made as it is written. */
public record WeightedBody(Weight weight, StreamedBody content) implements Weighted, StreamedBody {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        content.writeTo(out);
    }
}
