package snake.web.reply;

import java.util.stream.Stream;

/** A reply that can also be given as {@code application/x-ndjson}. */
public interface JsonLines {

    /** One for each line. */
    Stream<?> jsonLines();
}
