package snake.web.tomcat;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.tomcat.util.res.StringManager;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import snake.core.game.fault.Fault;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;
import snake.web.reply.ServicePath;

/**
 * Turns the errors that no exception handler sees into problems. An error page could not do this, because Tomcat
 * refuses a malformed request line before there is a servlet to send it to.
 */
final class ProblemReportValve extends ErrorReportValve {
    /**
     * Only this message marks Tomcat's error for headers that are too large. It is looked up, because Tomcat words it
     * in the server's language.
     */
    private static final String HEAD_TOO_LARGE =
            StringManager.getManager("org.apache.coyote.http11").getString("iib.requestheadertoolarge.error");

    private final Supplier<Problems> problems;
    private final SnakeProperties settings;
    private final String contextPath;

    ProblemReportValve(Supplier<Problems> problems, SnakeProperties settings, String contextPath) {
        this.settings = settings;
        this.contextPath = contextPath;
        this.problems = problems;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable cause) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0) {
            return;
        }
        response.setErrorReported();
        try {
            response.resetBuffer(true);
            // After a failure Tomcat has dropped the headers.
            RequestIdValve.identify(request, response);
            problems.get().send(problemFor(status, request, cause), request, response);
        } catch (IOException clientLeft) {
            container.getLogger().debug("The client left before its error was sent", clientLeft);
        }
    }

    private ProblemException problemFor(HttpStatus status, Request request, @Nullable Throwable cause) {
        if (status == HttpStatus.REQUEST_TIMEOUT) {
            return ProblemException.bodyTooSlow(settings.minRate().toBytes());
        }
        if (status == HttpStatus.BAD_REQUEST && cause instanceof IOException) {
            return new ProblemException(ProblemType.UNREADABLE_BODY, Fault.of(HttpFaultCode.HTTP_ERROR, "body.broken"));
        }
        if (cause != null && HEAD_TOO_LARGE.equals(cause.getMessage())) {
            Object limit = request.getConnector().getProperty("maxHttpRequestHeaderSize");
            return ProblemException.of(status, HttpFaultCode.HTTP_ERROR, "http.headTooLarge", limit);
        }
        return ProblemException.of(status, request, ServicePath.of(request, contextPath));
    }
}
