package snake.api.traffic;

import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;

/** The two things that need the connection itself, which the Servlet API does not reach. */
public final class ConnectionValve extends ValveBase {
    private static final String CUT_OFF = ConnectionValve.class.getName();

    public ConnectionValve() {
        super(/* asyncSupported= */ true);
    }

    /** Closes the connection without ending the reply, so that the client cannot take a part for the whole. */
    static void cutOff(ServletRequest request) {
        ((Runnable) request.getAttribute(CUT_OFF)).run();
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Runnable cutOff = () -> response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
        request.setAttribute(CUT_OFF, cutOff);
        getNext().invoke(request, response);
        // Tomcat would block a thread to read the body of a request that was answered before the intake filter.
        boolean hasBody = request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null;
        if (hasBody && !request.isAsync() && !request.isFinished()) {
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }
}
