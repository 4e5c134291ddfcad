package snake.web.capacity;

import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;

/** A request whose body has already been received, and can be read any number of times. */
public class BufferedRequest extends HttpServletRequestWrapper {

    private final ReceivedBody body;

    public BufferedRequest(HttpServletRequest request, ReceivedBody body) {
        super(request);
        this.body = body;
    }

    @Override
    public ServletInputStream getInputStream() {
        return body.open();
    }
}
