package snake.cli.process;

import snake.judge.Ruling;
import snake.judge.Run;

/** Hears how a check is getting on. By default it does nothing. */
public interface Progress {
    default void compiling() {}

    /** Called for each ruling, before its trials are made. */
    default void ruled(Ruling ruling) {}

    default void ran(Run run) {}
}
