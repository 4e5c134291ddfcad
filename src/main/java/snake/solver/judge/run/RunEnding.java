package snake.solver.judge.run;

/** How a run ended. */
public enum RunEnding {
    EXITED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT,
    /** It filled the browser's call stack, which is much smaller than a judge's. */
    OUT_OF_STACK,
    /** It needs a module, header or function that the language has, and the browser's runtime lacks. */
    MISSING_FEATURE,
    NO_EXCEPTIONS,
    NO_THREADS,
    RUNTIME_FAILED;

    /** Whether it is a limit of the browser that would spoil every other run too. */
    public boolean endsTheCheck() {
        return this == MISSING_FEATURE || this == NO_EXCEPTIONS || this == NO_THREADS || this == RUNTIME_FAILED;
    }
}
