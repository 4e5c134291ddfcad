package snake.core.game.fault;

import java.util.List;
import java.util.function.UnaryOperator;

/** Input that cannot be played, with the faults found in it. */
public final class BadInputException extends RuntimeException {
    private final boolean unreadable;
    private final List<Fault> faults;

    private BadInputException(boolean unreadable, List<Fault> faults) {
        // No stack trace: a batch may hold ten thousand of these, and the faults say all there is to say.
        super(null, null, false, false);
        this.unreadable = unreadable;
        this.faults = List.copyOf(faults);
    }

    /** The input was understood, and breaks a rule or a limit. */
    public static BadInputException invalid(List<Fault> faults) {
        return new BadInputException(false, faults);
    }

    /** The input's structure is broken, so nothing after the fault was read. */
    public static BadInputException unreadable(Fault fault) {
        return new BadInputException(true, List.of(fault));
    }

    public static BadInputException emptyBody() {
        return unreadable(Fault.of(FaultCode.EMPTY_BODY, "body.empty").at("", 1));
    }

    /** The same refusal with its faults located, moved or explained. */
    public BadInputException withFaults(List<Fault> others) {
        return new BadInputException(unreadable, others);
    }

    public BadInputException withEachFault(UnaryOperator<Fault> change) {
        return withFaults(faults.stream().map(change).toList());
    }

    public boolean isUnreadable() {
        return unreadable;
    }

    public List<Fault> faults() {
        return faults;
    }

    @Override
    public String getMessage() {
        return faults.toString();
    }
}
