package snake.web.capacity;

import java.io.IOException;
import java.io.OutputStream;
import snake.web.reply.StreamedBody;

/** Gives a weight to a body that is made as it is written, such as a picture or a zip. */
public record WeightedBody(Weight weight, StreamedBody content) implements Weighted, StreamedBody {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        content.writeTo(out);
    }
}
