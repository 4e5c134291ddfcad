package snake.cli.process;

import java.time.Duration;

/** Something that is given an input and prints an answer. */
@FunctionalInterface
public interface Program {
    /** What two runs at the same time have in common. */
    enum Sharing {
        NOTHING,
        /** They may disturb each other, through a scratch file for example. */
        WORKING_FOLDER,
        /** They are sure to disturb each other. */
        INPUT_FILE
    }

    Execution run(String input, Duration timeLimit);

    /** Whether it is known to end without reading any of its standard input. */
    default boolean leavesUnread(String input, Duration timeLimit) {
        return false;
    }

    default Sharing sharing() {
        return Sharing.NOTHING;
    }
}
