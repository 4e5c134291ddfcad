package snake.core.game.fault;

import java.util.ArrayList;
import java.util.List;

/** Collects the faults of one game or request, so that a user hears of several at once. It keeps the first hundred. */
public final class Faults {
    public static final int MAX_FAULTS = 100;

    private final List<Fault> found = new ArrayList<>();

    public void add(Fault fault) {
        if (!isFull()) {
            found.add(fault);
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public boolean isFull() {
        return found.size() == MAX_FAULTS;
    }

    public List<Fault> toList() {
        return List.copyOf(found);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw BadInputException.invalid(found);
        }
    }
}
