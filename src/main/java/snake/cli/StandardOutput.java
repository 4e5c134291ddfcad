package snake.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Notes that output was lost, which a {@link java.io.PrintStream} would keep to itself. */
final class StandardOutput extends ProxyOutputStream {
    private boolean lost;

    StandardOutput(OutputStream out) {
        super(out);
    }

    boolean wasLost() {
        return lost;
    }

    /** A reader that has seen enough, as {@code head} soon has, closes its pipe. That loses nothing. */
    @Override
    protected void handleIOException(IOException e) throws IOException {
        lost |= !String.valueOf(e.getMessage()).matches(".*(pipe|파이프).*");
        throw e;
    }
}
