package snake.cli.judge;

/** Hears how a check is getting on. By default it does nothing. */
public interface Progress {
    default void compiling() {}

    default void caseRun(boolean passed) {}

    default void casesDone() {}

    /** Called before each batch of inputs that the diagnosis asks for, counted from 0. */
    default void searching(int round) {}

    default void searchDone() {}
}
