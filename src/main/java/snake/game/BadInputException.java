package snake.game;

import java.util.ArrayList;
import java.util.List;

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

    /** The input's structure is broken, so nothing after the last fault was read. */
    public static BadInputException unreadable(List<Fault> faults) {
        return new BadInputException(true, faults);
    }

    public BadInputException withFirstFault(Fault first) {
        List<Fault> replaced = new ArrayList<>(faults);
        replaced.set(0, first);
        return new BadInputException(unreadable, replaced);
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
