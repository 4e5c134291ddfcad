package snake.format.json;

import java.util.List;
import java.util.function.IntConsumer;
import snake.format.json.JsonValues.Members;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Term;

/** A request that is an object with one member, a list that may not be empty, such as {@code {"games": […]}}. */
record JsonList(String member, Term items, int most) {
    /** Returns the number of elements. */
    int read(JsonValues json, IntConsumer element) {
        int count = 0;
        Members members = json.members(Term.REQUEST, List.of(member), 1);
        while (members.next() != null) {
            count = json.elements(items, most, element);
            if (count == 0) {
                json.report(Fault.of(FaultCode.TOO_FEW, "count.none", items, most));
            }
        }
        return count;
    }
}
