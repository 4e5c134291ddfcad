package snake.cli.process;

/**
 * How one run of a program went. Of a long output, only the start and the end are kept.
 *
 * @param exitCode has a meaning only if the program exited by itself
 */
public record Execution(Ending ending, int exitCode, String output, String errors) {
    public enum Ending {
        EXITED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }
}
