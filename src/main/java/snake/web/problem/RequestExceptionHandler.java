package snake.web.problem;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.server.NotAcceptableStatusException;
import snake.game.Fault;

/** Turns what is thrown on the way to or in a controller into a problem. */
@RestControllerAdvice
class RequestExceptionHandler {

    private final Problems problems;

    RequestExceptionHandler(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler
    ResponseEntity<Problem> handleProblem(ProblemException problem, HttpServletRequest request) {
        return problems.toResponse(problem, request);
    }

    @ExceptionHandler
    ResponseEntity<Problem> handleInvalidBody(MethodArgumentNotValidException invalid, HttpServletRequest request) {
        List<Fault> faults = FaultViolations.faultsOf(
                invalid.getAllErrors().stream().map(error -> error.unwrap(ConstraintViolation.class)));
        return problems.toResponse(new ProblemException(ProblemType.INVALID_GAME, faults), request);
    }

    @ExceptionHandler
    ResponseEntity<Problem> handleNotAcceptable(NotAcceptableStatusException refusal, HttpServletRequest request) {
        String offers = MediaType.toString(refusal.getSupportedMediaTypes());
        return problems.toResponse(
                ProblemException.of(HttpStatus.NOT_ACCEPTABLE, HttpFaultCode.NOT_ACCEPTABLE, "http.accept", offers),
                request);
    }
}
