package snake.web.binding;

import java.util.List;
import snake.game.Fault;

/** A query record with a rule that spans its parameters. */
public interface CheckedQuery {

    /** A parameter that is itself at fault has its default by now. */
    List<Fault> conflicts();
}
