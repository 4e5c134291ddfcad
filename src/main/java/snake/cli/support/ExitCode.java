package snake.cli.support;

/** Scripts rely on these. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int WRONG_PROGRAM = 1;
    public static final int USAGE = 2;
    /** What a shell reports for Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private ExitCode() {}
}
