package snake.web.problem;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.TraceTooLargeException;
import snake.web.reply.ServicePath;

/** Throwing this answers the request with a problem. It has at least one fault. */
public final class ProblemException extends RuntimeException {
    private final ProblemType type;
    private final List<Fault> faults;

    public ProblemException(ProblemType type, List<Fault> faults) {
        super(type.title(), null, false, false);
        this.type = type;
        this.faults = List.copyOf(faults);
    }

    public ProblemException(ProblemType type, Fault fault) {
        this(type, List.of(fault));
    }

    public ProblemException(TraceTooLargeException trace) {
        super(ProblemType.REPLY_TOO_LARGE.title(), trace, false, false);
        this.type = ProblemType.REPLY_TOO_LARGE;
        this.faults = List.of(trace.fault().inParameter("trace"));
    }

    public static ProblemException of(BadInputException input) {
        return new ProblemException(
                input.isUnreadable() ? ProblemType.UNREADABLE_BODY : ProblemType.INVALID_GAME, input.faults());
    }

    public static ProblemException of(HttpStatus status, Fault.Code code, String messageKey, Object... arguments) {
        return new ProblemException(ProblemType.of(status), Fault.of(code, messageKey, arguments));
    }

    /** Returns the problem for an error from Spring or Tomcat of which only the status is known. */
    public static ProblemException of(HttpStatus status, HttpServletRequest request, ServicePath service) {
        return switch (status) {
            case NOT_FOUND ->
                of(
                        status,
                        HttpFaultCode.NOT_FOUND,
                        "http.notFound",
                        Fault.quote(request.getRequestURI()),
                        service.publicPath());
            case METHOD_NOT_ALLOWED ->
                of(status, HttpFaultCode.METHOD_NOT_ALLOWED, "http.method", Fault.quote(request.getMethod()));
            case UNSUPPORTED_MEDIA_TYPE ->
                of(
                        status,
                        HttpFaultCode.UNSUPPORTED_MEDIA_TYPE,
                        "http.mediaType",
                        Fault.quote(String.valueOf(request.getContentType())));
            case INTERNAL_SERVER_ERROR -> of(status, HttpFaultCode.SERVER_ERROR, "http.serverError");
            default -> of(status, HttpFaultCode.HTTP_ERROR, "http.other", status.value());
        };
    }

    public static ProblemException bodyTooSlow(long minRate) {
        return of(HttpStatus.REQUEST_TIMEOUT, HttpFaultCode.BODY_TOO_SLOW, "body.tooSlow", minRate);
    }

    public static ProblemException busy() {
        return new ProblemException(ProblemType.BUSY, Fault.of(HttpFaultCode.BUSY, "server.busy"));
    }

    public static ProblemException bodyTooLarge(long maxSize) {
        return new ProblemException(
                ProblemType.BODY_TOO_LARGE, Fault.of(HttpFaultCode.BODY_TOO_LARGE, "body.tooLarge", maxSize));
    }

    public ProblemType type() {
        return type;
    }

    public List<Fault> faults() {
        return faults;
    }
}
