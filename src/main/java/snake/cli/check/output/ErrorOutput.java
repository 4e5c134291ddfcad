package snake.cli.check.output;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.check.process.Execution;
import snake.cli.support.Excerpt;

/**
 * Splits a program's error output into its own prints and its crash trace.
 *
 * @param prints what the program itself wrote
 * @param trace an excerpt of what the runtime wrote on a crash, with the line of the source; may be empty
 */
record ErrorOutput(String prints, String trace) {
    /** Matches the start of a crash trace from Python, Java, the two C++ libraries or Node. */
    private static final Pattern START_OF_TRACE = Pattern.compile("(?m)Traceback \\(most recent|Exception in thread "
            + "|terminate called|libc\\+\\+abi|^(\\S.*\\.[cm]?js|node:\\S+):\\d+$");

    static ErrorOutput of(Execution execution) {
        String errors = execution.errors();
        Matcher start = START_OF_TRACE.matcher(errors);
        if (execution.exitCode() == 0 || !start.find()) {
            return new ErrorOutput(errors, "");
        }
        String trace = Excerpt.of(errors.substring(start.start()));
        String line = execution.crashLine();
        return new ErrorOutput(
                errors.substring(0, start.start()), line == null ? trace : trace + "\n" + Excerpt.ofLine(line));
    }
}
