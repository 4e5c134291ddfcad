package snake.web.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.stream.Stream;
import org.springframework.http.MediaType;

/** A reply implements this if it can also be sent as lines of text. */
public interface PlainText extends StreamedBody {

    MediaType MEDIA_TYPE = new MediaType(MediaType.TEXT_PLAIN, UTF_8);

    Stream<String> lines();

    @Override
    default void writeTo(OutputStream out) throws IOException {
        for (Iterator<String> lines = lines().iterator(); lines.hasNext(); ) {
            out.write((lines.next() + "\n").getBytes(UTF_8));
        }
    }
}
