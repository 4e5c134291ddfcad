package snake.api;

import snake.api.problem.HttpFaultCode;

/** The seconds that {@code from} and {@code to} ask for, both included. */
record Seconds(long from, long to) {
    static Seconds read(Query query) {
        long from = query.number("from", 0, Long.MAX_VALUE, 0);
        long to = query.number("to", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        if (from > to) {
            query.report("from", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.fromAboveTo", from, to);
        }
        return new Seconds(from, to);
    }
}
