package snake.solver.judge;

/** Names the overall result of a check. */
public enum VerdictKind {
    PASSED,
    /** The answers are right, but only when the input is in a file. */
    NEEDS_FILE,
    /** The program plays the game and gets some answers wrong. Only this kind has explanations and conditions. */
    WRONG_GAME,
    /** The program fails the user's own cases or the first few of a check, which are too few to name a mistake. */
    UNDIAGNOSED,
    /** The answers are right, but the program takes too much time or memory. */
    OVER_LIMIT,
    /** The answers are right, but the program prints more than the answer. */
    ONLY_EXTRA_OUTPUT,
    /** The program prints so many numbers that none can be taken for its answer. */
    ANSWER_UNCLEAR,
    /** The answers are right only if the lines of the input end in CR LF. */
    NEEDS_CRLF,
    /** The program answered none of the cases that were run, or it never looks at the input. */
    NOT_PLAYING,
    /** No game failed, but the browser could not run them all. */
    BROWSER_LIMIT,
    COMPILE_ERROR,
    EMPTY_SOURCE,
    /** The machine lacks a compiler, or the files hold no readable program. This says nothing about the program. */
    NOT_CHECKED;

    public boolean isPass() {
        return this == PASSED || this == NEEDS_FILE;
    }

    public boolean isFailure() {
        return !isPass() && this != BROWSER_LIMIT && this != NOT_CHECKED;
    }
}
