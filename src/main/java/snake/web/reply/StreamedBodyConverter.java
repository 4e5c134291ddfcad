package snake.web.reply;

import java.io.IOException;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;

/** Writes a {@link StreamedBody}, in the type that the controller has set. */
final class StreamedBodyConverter extends WriteOnlyConverter<StreamedBody> {

    StreamedBodyConverter() {
        super(StreamedBody.class, MediaType.ALL);
    }

    @Override
    protected void writeInternal(StreamedBody body, HttpOutputMessage output) throws IOException {
        body.writeTo(output.getBody());
    }
}
