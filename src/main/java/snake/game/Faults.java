package snake.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the faults of one game or request, so that a user hears of all at once. It keeps the first hundred. */
public final class Faults {
    public static final int MOST = 100;

    private final String root;
    private final List<Fault> found = new ArrayList<>();

    /** Pointers given later are taken to start at {@code root}, such as {@code /games/3} in a batch. */
    public Faults(String root) {
        this.root = root;
    }

    String root() {
        return root;
    }

    public void add(String pointer, int line, Fault fault) {
        add(fault.at(root + pointer, line));
    }

    /** Adds a fault that already says where it is. */
    public void add(Fault fault) {
        if (!isFull()) {
            found.add(fault);
        }
    }

    public void addForemost(String pointer, int line, Fault fault) {
        addForemost(fault.at(root + pointer, line));
    }

    /** Adds a fault that must be heard even if a hundred came before it. */
    public void addForemost(Fault fault) {
        if (isFull()) {
            found.remove(MOST - 1);
        }
        found.add(0, fault);
    }

    /** Forgets what was found from {@code line} on, because that part turned out to be misread. */
    public void discardFrom(int line) {
        found.removeIf(fault -> fault.line() >= line);
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public boolean isFull() {
        return found.size() == MOST;
    }

    /** The faults from the top of the input down. */
    public List<Fault> toList() {
        return found.isEmpty()
                ? List.of()
                : found.stream().sorted(Comparator.comparingInt(Fault::line)).toList();
    }

    /** For faults whose lines belong to different texts. */
    public List<Fault> inOrderFound() {
        return List.copyOf(found);
    }

    public void throwIfAny() {
        if (!isEmpty()) {
            throw BadInputException.invalid(toList());
        }
    }
}
