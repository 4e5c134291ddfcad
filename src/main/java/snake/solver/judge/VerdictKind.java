package snake.solver.judge;

/** What a check comes down to. */
public enum VerdictKind {
    PASSED,
    /** Its answers are right, but only with the input in a file. */
    NEEDS_FILE,
    /** It plays the game and gets some wrong. Only then do the diagnosis's explanations and conditions apply. */
    WRONG_GAME,
    /** It fails cases that the user chose, or the first few of a check. So few answers fit many mistakes by chance. */
    UNDIAGNOSED,
    /** Its answers are right, but it prints more. */
    ONLY_EXTRA_OUTPUT,
    /** It prints so many numbers that none can be taken for its answer. */
    ANSWER_UNCLEAR,
    /** It is right only if the lines of the input end in CR LF. */
    NEEDS_CRLF,
    /** It answered none of the cases that were run, or never looks at the input. */
    NOT_PLAYING,
    /** No game failed, but the browser could not run them all. */
    BROWSER_LIMIT,
    COMPILE_ERROR,
    EMPTY_SOURCE,
    /** The machine lacks a compiler, or no program can be read from the files. This says nothing about the program. */
    NOT_CHECKED;

    public boolean isPass() {
        return this == PASSED || this == NEEDS_FILE;
    }

    public boolean isFailure() {
        return !isPass() && this != BROWSER_LIMIT && this != NOT_CHECKED;
    }
}
