package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpMethod;
import snake.core.format.link.LinkReader;
import snake.core.game.fault.Fault;

/** Finds the lines of faults that are detected after binding. A body's converter leaves a locator in the request. */
@FunctionalInterface
public interface FaultLocator {
    String ATTRIBUTE = FaultLocator.class.getName();

    List<Fault> locate(List<Fault> faults);

    /** Adds a location to faults that have only a pointer: a line of the body for a POST, and otherwise a parameter. */
    static List<Fault> locate(List<Fault> faults, HttpServletRequest request) {
        if (!faults.stream().allMatch(fault -> fault.pointer() != null && fault.line() == Fault.NO_LINE)) {
            return faults;
        }
        if (!HttpMethod.POST.matches(request.getMethod())) {
            return faults.stream().map(LinkReader::locate).toList();
        }
        return request.getAttribute(ATTRIBUTE) instanceof FaultLocator inBody ? inBody.locate(faults) : faults;
    }
}
