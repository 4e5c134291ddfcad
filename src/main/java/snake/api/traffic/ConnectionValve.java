package snake.api.traffic;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpHeaders;

/** Gives each request its {@link Connection}, and sees that none ends by waiting for a body that nobody wants. */
public final class ConnectionValve extends ValveBase {
    public ConnectionValve() {
        super(/* asyncSupported= */ true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Connection.attachTo(request);
        getNext().invoke(request, response);
        // Tomcat would block a thread to read the body of a request that was answered before the intake filter.
        if (!request.isFinished() && !request.isAsync() && hasBody(request)) {
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    private static boolean hasBody(Request request) {
        return request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
    }
}
