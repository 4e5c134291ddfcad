package snake.web.binding;

import java.util.stream.Stream;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;

/** Makes the faults of query parameters. Each message's first argument is the parameter's name. */
public final class QueryFaults {

    private QueryFaults() {}

    public static Fault of(String name, Fault.Code code, String messageKey, Object... arguments) {
        Object[] all = Stream.concat(Stream.of(name), Stream.of(arguments)).toArray();
        return Fault.of(code, messageKey, all).inParameter(name);
    }

    public static Fault conflict(String name, String messageKey, Object... arguments) {
        return of(name, HttpFaultCode.CONFLICTING_PARAMETERS, messageKey, arguments);
    }
}
