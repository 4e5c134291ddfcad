package snake.web.reply;

import java.util.stream.Stream;

/** A reply implements this if it can also be sent as {@code application/x-ndjson}. */
public interface JsonLines {

    /** Returns the values to write, one on each line. */
    Stream<?> jsonLines();
}
