package snake.web.tomcat;

import jakarta.servlet.http.HttpServletRequest;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import snake.core.game.fault.Fault;
import snake.web.binding.QueryFaults;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;

/** Sends the usual 400 error when Tomcat cannot decode a query, such as one with {@code %zz} in it. */
@RestControllerAdvice
class UndecodableQueryHandler {
    private final Problems problems;

    UndecodableQueryHandler(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler(InvalidParameterException.class)
    ResponseEntity<Object> handleUndecodableQuery(HttpServletRequest request) {
        Fault fault = QueryFaults.undecodable(request.getQueryString());
        return problems.toResponse(
                new ProblemException(ProblemType.INVALID_PARAMETER, fault), HttpHeaders.EMPTY, request);
    }
}
