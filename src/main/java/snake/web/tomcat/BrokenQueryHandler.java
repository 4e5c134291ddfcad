package snake.web.tomcat;

import jakarta.servlet.http.HttpServletRequest;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;

/** The API reads its queries itself. The actuator's endpoints leave that to Tomcat, which throws on a broken one. */
@RestControllerAdvice
class BrokenQueryHandler {

    private final Problems problems;

    BrokenQueryHandler(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler(InvalidParameterException.class)
    ResponseEntity<Problem> handleBrokenQuery(HttpServletRequest request) {
        Fault fault = Fault.of(HttpFaultCode.UNKNOWN_PARAMETER, "parameter.brokenQuery");
        return problems.toResponse(new ProblemException(ProblemType.INVALID_PARAMETER, fault), request);
    }
}
