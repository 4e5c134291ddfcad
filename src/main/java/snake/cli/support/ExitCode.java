package snake.cli.support;

/** Users' scripts rely on these exit codes, so they never change. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int WRONG_PROGRAM = 1;
    public static final int USAGE = 2;
    /** A shell reports this code for Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private ExitCode() {}
}
