package snake.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedRuntimeException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.server.NotAcceptableStatusException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.TraceTooLargeException;
import snake.web.binding.FaultLocator;
import snake.web.binding.QueryFaults;
import snake.web.binding.Violations;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;
import snake.web.reply.ServicePath;

/** Turns each exception from a controller, or from binding its arguments, into a problem reply. */
@RestControllerAdvice
class ApiExceptionHandler extends ResponseEntityExceptionHandler {
    private final Problems problems;

    ApiExceptionHandler(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler
    ResponseEntity<Object> handleProblem(ProblemException problem, WebRequest request) {
        List<Fault> located = FaultLocator.locate(problem.faults(), servlet(request));
        return respond(new ProblemException(problem.type(), located), HttpHeaders.EMPTY, request);
    }

    @ExceptionHandler
    ResponseEntity<Object> handleBadInput(BadInputException input, WebRequest request) {
        return handleProblem(ProblemException.of(input), request);
    }

    @ExceptionHandler
    ResponseEntity<Object> handleTraceTooLarge(TraceTooLargeException trace, WebRequest request) {
        return respond(new ProblemException(trace), HttpHeaders.EMPTY, request);
    }

    @ExceptionHandler
    ResponseEntity<Object> handleNotAcceptable(NotAcceptableStatusException refusal, WebRequest request) {
        String offers = MediaType.toString(refusal.getSupportedMediaTypes());
        return handleProblem(
                ProblemException.of(HttpStatus.NOT_ACCEPTABLE, HttpFaultCode.NOT_ACCEPTABLE, "http.accept", offers),
                request);
    }

    @Override
    protected ResponseEntity<Object> handleMethodArgumentNotValid(
            MethodArgumentNotValidException invalid, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        if (!invalid.getParameter().hasParameterAnnotation(RequestBody.class)) {
            return handleProblem(new ProblemException(ProblemType.INVALID_PARAMETER, QueryFaults.of(invalid)), request);
        }
        List<Fault> faults = Violations.faultsOfBody(invalid.getBindingResult());
        return handleProblem(new ProblemException(ProblemType.INVALID_GAME, faults), request);
    }

    /** Handles all the other errors of Spring MVC. */
    @Override
    protected @Nullable ResponseEntity<Object> handleExceptionInternal(
            Exception error, @Nullable Object body, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        if (status.is5xxServerError() && !isConnectionFailure(error)) {
            logger.error("The request failed", error);
        }
        if (response(request).isCommitted()) {
            return null; // The reply has begun, or Tomcat has found the body broken and answers itself.
        }
        // Our converters throw their own exceptions, so Spring throws this one only when the body is missing.
        ProblemException problem = error instanceof HttpMessageNotReadableException
                ? ProblemException.of(BadInputException.emptyBody())
                : ProblemException.of(
                        HttpStatus.valueOf(status.value()), servlet(request), ServicePath.of(servlet(request)));
        return respond(problem, headers, request);
    }

    private ResponseEntity<Object> respond(ProblemException problem, HttpHeaders headers, WebRequest request) {
        // A reply that was refused a slot has already set these headers, and a cache would then store the problem.
        response(request).setHeader(HttpHeaders.ETAG, null);
        response(request).setHeader(HttpHeaders.CACHE_CONTROL, null);
        return problems.toResponse(problem, headers, servlet(request));
    }

    private static boolean isConnectionFailure(Exception error) {
        return error instanceof NestedRuntimeException nested && nested.contains(IOException.class);
    }

    private static HttpServletRequest servlet(WebRequest request) {
        return ((ServletWebRequest) request).getRequest();
    }

    private static HttpServletResponse response(WebRequest request) {
        return Objects.requireNonNull(((ServletWebRequest) request).getResponse());
    }
}
