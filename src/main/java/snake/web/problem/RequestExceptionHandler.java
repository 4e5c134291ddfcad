package snake.web.problem;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import snake.api.simulation.SimulationRequest;
import snake.api.simulation.ValidGame;
import snake.game.BadInputException;
import snake.game.Fault;

/** Turns what is thrown on the way to or in a controller into a problem. */
@RestControllerAdvice
class RequestExceptionHandler {

    private final Problems problems;

    RequestExceptionHandler(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler
    ResponseEntity<Problem> handleProblem(ProblemException problem, Locale language) {
        return problems.toResponse(problem, language);
    }

    @ExceptionHandler
    ResponseEntity<Problem> handleBadInput(BadInputException input, Locale language) {
        return problems.toResponse(ProblemException.of(input), language);
    }

    /** {@link ValidGame} is the only constraint on a body. */
    @ExceptionHandler
    ResponseEntity<Problem> handleInvalidGame(MethodArgumentNotValidException invalid, Locale language) {
        SimulationRequest request = (SimulationRequest) requireNonNull(invalid.getTarget());
        return problems.toResponse(new ProblemException(ProblemType.INVALID_GAME, request.faults()), language);
    }

    /** The API reads its queries itself; the actuator's endpoints leave that to Tomcat. */
    @ExceptionHandler(InvalidParameterException.class)
    ResponseEntity<Problem> handleBrokenQuery(Locale language) {
        Fault fault = Fault.of(HttpFaultCode.UNKNOWN_PARAMETER, "parameter.brokenQuery");
        return problems.toResponse(new ProblemException(ProblemType.INVALID_PARAMETER, fault), language);
    }
}
