package snake.solver.judge.run;

/** Says how a run ended. The last five constants occur only in the browser. */
public enum RunEnding {
    EXITED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT,
    /** The program filled the browser's call stack, which is much smaller than an online judge's. */
    OUT_OF_STACK,
    /** The program needs a module, header or function of its language that the browser's runtime lacks. */
    MISSING_FEATURE,
    NO_EXCEPTIONS,
    NO_THREADS,
    RUNTIME_FAILED;

    /** Returns whether this is a limit of the browser that would spoil every other run too. */
    public boolean endsTheCheck() {
        return this == MISSING_FEATURE || this == NO_EXCEPTIONS || this == NO_THREADS || this == RUNTIME_FAILED;
    }
}
