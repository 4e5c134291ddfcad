package snake.api.problem;

import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import snake.api.http.Language;
import snake.format.JsonOutput;
import snake.game.BadInputException;
import snake.game.Fault;

/** Sends and counts every error reply. It writes the bytes itself, so no {@code Accept} header can hide an error. */
@ControllerAdvice
public class Problems {
    private static final String RETRY_AFTER_SECONDS = "2";

    private final MeterRegistry meters;

    Problems(MeterRegistry meters) {
        this.meters = meters;
    }

    @ExceptionHandler
    void sendBadInput(BadInputException input, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        send(Refusal.of(input), request, response);
    }

    /** The API reads its queries itself; the actuator's endpoints leave that to Tomcat. */
    @ExceptionHandler(InvalidParameterException.class)
    void sendBrokenQuery(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fault fault = Fault.of(HttpFaultCode.UNKNOWN_PARAMETER, "parameter.brokenQuery");
        send(new Refusal(ProblemType.INVALID_PARAMETER, fault), request, response);
    }

    @ExceptionHandler
    public void send(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.getOutputStream().write(prepare(refusal, request, response));
    }

    /** Sets the status and the headers, and returns the body for the caller to send. */
    public byte[] prepare(Refusal refusal, HttpServletRequest request, HttpServletResponse response) {
        meters.counter("snake.refusals", "reason", refusal.type().reason()).increment();
        Locale language = Language.negotiate(request, response);
        ByteArrayOutputStream problem = new ByteArrayOutputStream();
        JsonOutput.write(problem, json -> new ProblemWriter(language).write(json, refusal));

        response.setStatus(refusal.type().status());
        if (refusal.type().equals(ProblemType.BUSY)) {
            response.setHeader(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
        }
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(problem.size());
        return problem.toByteArray();
    }
}
