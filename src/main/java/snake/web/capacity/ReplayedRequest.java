package snake.web.capacity;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * A request whose body has already been received. It says nothing of the body's type: Spring would rebuild the body
 * that {@code curl -d} labels a form, and refuse a type with an odd parameter. {@link ReceivedBody} keeps the type.
 */
final class ReplayedRequest extends HttpServletRequestWrapper {

    ReplayedRequest(HttpServletRequest request) {
        super(request);
    }

    @Override
    public @Nullable String getContentType() {
        return null;
    }

    @Override
    public @Nullable String getHeader(String name) {
        return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name) ? null : super.getHeader(name);
    }

    @Override
    public Enumeration<String> getHeaders(String name) {
        return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name)
                ? Collections.emptyEnumeration()
                : super.getHeaders(name);
    }

    @Override
    public ServletInputStream getInputStream() {
        InputStream bytes = ReceivedBody.of(this).open();
        return new ServletInputStream() {
            private boolean finished;

            @Override
            public int read() throws IOException {
                int next = bytes.read();
                finished = next < 0;
                return next;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = bytes.read(into, offset, length);
                finished = count < 0;
                return count;
            }

            @Override
            public boolean isFinished() {
                return finished;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new UnsupportedOperationException("The body has already arrived");
            }
        };
    }
}
