package snake.cli.check.runner;

import java.time.Duration;
import snake.cli.check.process.Execution;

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

    /** The same program, for which the files that it opens hold the input too. */
    default Program withInputFiles() {
        return this;
    }

    default Sharing sharing() {
        return Sharing.NOTHING;
    }
}
