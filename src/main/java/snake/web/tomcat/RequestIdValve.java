package snake.web.tomcat;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.slf4j.MDC;

/**
 * Gives each request an id, in its reply and in every line that is logged for it. A filter could not do this, because
 * Tomcat logs a servlet's failure after the filters have returned, and refuses a malformed request before they run.
 */
final class RequestIdValve extends ValveBase {

    private static final String HEADER = "X-Request-Id";

    /** This key also names the request attribute, and {@code logging.pattern.correlation} refers to it. */
    private static final String MDC_KEY = "requestId";

    private static final Pattern FIT_FOR_HEADER_AND_LOG = Pattern.compile("[!-~]{1,200}");

    RequestIdValve() {
        super(/* asyncSupported= */ true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        MDC.put(MDC_KEY, identify(request, response));
        try {
            getNext().invoke(request, response);
        } finally {
            MDC.remove(MDC_KEY);
        }
    }

    /** Sets the reply's header. A request keeps its id if this is called again. */
    static String identify(Request request, Response response) {
        String id = (String) request.getAttribute(MDC_KEY);
        if (id == null) {
            String given = request.getHeader(HEADER);
            id = given != null && FIT_FOR_HEADER_AND_LOG.matcher(given).matches() ? given : newId();
            request.setAttribute(MDC_KEY, id);
        }
        response.setHeader(HEADER, id);
        return id;
    }

    /** Returns a random id. The id is no secret, so it avoids the lock of a secure generator. */
    private static String newId() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
