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

    /**
     * Gives each fault its line of a POST's body, or its parameter in any other request. The faults are returned
     * unchanged unless all of them have a pointer and no line.
     */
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
