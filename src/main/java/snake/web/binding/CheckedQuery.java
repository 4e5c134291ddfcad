package snake.web.binding;

/** A query record with a rule that spans its parameters. */
public interface CheckedQuery {

    /** A parameter that is itself at fault has its default by now. */
    void check(QueryParser query);
}
