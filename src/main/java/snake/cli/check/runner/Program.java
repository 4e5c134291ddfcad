package snake.cli.check.runner;

import java.time.Duration;
import snake.cli.check.process.Execution;

/** A program is given an input and prints an answer. */
@FunctionalInterface
public interface Program {
    /** Says what two parallel runs of the program share. */
    enum Sharing {
        NOTHING,
        /** The runs may disturb each other, for example through a scratch file. */
        WORKING_FOLDER,
        /** The runs are sure to disturb each other. */
        INPUT_FILE
    }

    Execution run(String input, Duration timeLimit);

    /** Returns the same program, set up so that the files which it opens hold the input too. */
    default Program withInputFiles() {
        return this;
    }

    default Sharing sharing() {
        return Sharing.NOTHING;
    }
}
