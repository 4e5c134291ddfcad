package snake.cli;

/** Scripts rely on these. */
final class ExitCode {
    static final int OK = 0;
    static final int WRONG_PROGRAM = 1;
    static final int USAGE = 2;
    /** What a shell reports for Ctrl-C. */
    static final int INTERRUPTED = 130;

    private ExitCode() {}
}
