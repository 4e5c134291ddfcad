package snake.web.capacity;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;

/** Fails the writes to a client that reads below the minimum rate. */
final class PacedResponse extends HttpServletResponseWrapper {
    private final MinimumRate rate;

    PacedResponse(HttpServletResponse response, MinimumRate rate) {
        super(response);
        this.rate = rate;
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        return new PacedStream(super.getOutputStream());
    }

    @Override
    public void flushBuffer() {
        // The flush is ignored on purpose. Spring flushes after each body, and passing that on would send even a short
        // reply chunked and compressed, without its Content-Length.
    }

    /** Times each write. Like the response, it ignores a flush. */
    private final class PacedStream extends ServletOutputStream {
        private final ServletOutputStream out;

        PacedStream(ServletOutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (rate.isMissed()) {
                throw new IOException("The client reads below the minimum rate");
            }
            long start = System.nanoTime();
            out.write(bytes, offset, length);
            rate.count(length, start);
        }

        @Override
        public boolean isReady() {
            return out.isReady();
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            out.setWriteListener(listener);
        }
    }
}
