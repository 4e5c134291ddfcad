package snake.format.support;

import java.io.InputStream;

/** Bytes in memory that can be read more than once. */
@FunctionalInterface
public interface Source {
    InputStream open();
}
