package snake.web.tomcat;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.Problems;
import snake.web.reply.ServicePath;

/**
 * Turns the errors of Spring and Tomcat themselves into problems. An error page could not: Tomcat refuses a malformed
 * request line before there is a servlet to send it to.
 */
final class ProblemReportValve extends ErrorReportValve {
    private final Supplier<Problems> problems;
    private final String contextPath;

    ProblemReportValve(Supplier<Problems> problems, String contextPath) {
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
            problems.get().send(problemFor(status, request, response), request, response);
        } catch (IOException clientLeft) {
            container.getLogger().debug("The client left before its error was sent", clientLeft);
        }
    }

    private ProblemException problemFor(HttpStatus status, Request request, Response response) {
        return switch (status) {
            case NOT_FOUND ->
                ProblemException.of(
                        status,
                        HttpFaultCode.NOT_FOUND,
                        "http.notFound",
                        Fault.quote(request.getRequestURI()),
                        ServicePath.of(request, contextPath).publicPath());
            case METHOD_NOT_ALLOWED ->
                ProblemException.of(
                        status, HttpFaultCode.METHOD_NOT_ALLOWED, "http.method", Fault.quote(request.getMethod()));
            case INTERNAL_SERVER_ERROR -> ProblemException.of(status, HttpFaultCode.SERVER_ERROR, "http.serverError");
            default -> ProblemException.of(status, HttpFaultCode.HTTP_ERROR, "http.other", response.getStatus());
        };
    }
}
