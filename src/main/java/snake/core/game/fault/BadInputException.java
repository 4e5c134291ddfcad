package snake.core.game.fault;

import java.util.List;
import java.util.function.UnaryOperator;

/** Reports input that cannot be played, with the faults that were found in it. */
public final class BadInputException extends RuntimeException {
    private final boolean unreadable;
    private final List<Fault> faults;

    private BadInputException(boolean unreadable, List<Fault> faults) {
        // There is no stack trace, because a batch may throw ten thousand of these and the faults say enough.
        super(null, null, false, false);
        this.unreadable = unreadable;
        this.faults = List.copyOf(faults);
    }

    /** Returns the exception for input that was understood, but breaks a rule or a limit. */
    public static BadInputException invalid(List<Fault> faults) {
        return new BadInputException(false, faults);
    }

    /** Returns the exception for input whose structure is broken, so that nothing after the fault was read. */
    public static BadInputException unreadable(Fault fault) {
        return new BadInputException(true, List.of(fault));
    }

    public static BadInputException emptyBody() {
        return unreadable(Fault.of(FaultCode.EMPTY_BODY, "body.empty").at("", 1));
    }

    /** Returns the same kind of exception with other faults, such as these faults with their lines added. */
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
