package snake.web.problem;

import java.util.List;
import org.springframework.http.HttpStatus;
import snake.game.BadInputException;
import snake.game.Fault;

/** A request that gets a problem instead of an answer. It has at least one fault. */
public class ProblemException extends RuntimeException {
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

    public static ProblemException of(BadInputException input) {
        return new ProblemException(
                input.isUnreadable() ? ProblemType.UNREADABLE_BODY : ProblemType.INVALID_GAME, input.faults());
    }

    public static ProblemException of(HttpStatus status, Fault.Code code, String messageKey, Object... arguments) {
        return new ProblemException(ProblemType.of(status), Fault.of(code, messageKey, arguments));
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
