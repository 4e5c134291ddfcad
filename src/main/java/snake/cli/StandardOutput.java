package snake.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Remembers whether writing to standard output failed, which a {@link java.io.PrintStream} would hide. */
final class StandardOutput extends ProxyOutputStream {
    private boolean lost;

    StandardOutput(OutputStream out) {
        super(out);
    }

    boolean wasLost() {
        return lost;
    }

    /** Ignores a closed pipe, because a reader such as {@code head} closes it when it has seen enough. */
    @Override
    protected void handleIOException(IOException e) throws IOException {
        lost |= !String.valueOf(e.getMessage()).matches(".*(pipe|파이프).*");
        throw e;
    }
}
