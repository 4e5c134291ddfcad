package snake.web.binding;

import jakarta.servlet.ServletRequest;
import java.util.List;
import snake.game.Fault;

/** Finds the lines of the faults that are found in a body after it has been bound. A converter leaves one behind. */
@FunctionalInterface
public interface BodyLines {
    String ATTRIBUTE = BodyLines.class.getName();

    List<Fault> locate(List<Fault> faults);

    /** Faults that have their lines, or are not in the body, stay as they are. */
    static List<Fault> locate(List<Fault> faults, ServletRequest request) {
        boolean lackLines = faults.stream().allMatch(fault -> fault.pointer() != null && fault.line() == Fault.NO_LINE);
        return lackLines && request.getAttribute(ATTRIBUTE) instanceof BodyLines lines ? lines.locate(faults) : faults;
    }
}
