package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpMethod;
import snake.core.format.link.LinkReader;
import snake.core.game.fault.Fault;

/** Finds the lines of the faults that are found in a body after it has been bound. A converter leaves one behind. */
@FunctionalInterface
public interface FaultLocator {
    String ATTRIBUTE = FaultLocator.class.getName();

    List<Fault> locate(List<Fault> faults);

    /**
     * Gives faults that have only a pointer their place in the request. A POST has its game on the lines of its body, and
     * any other request has it in the parameters of its address.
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
