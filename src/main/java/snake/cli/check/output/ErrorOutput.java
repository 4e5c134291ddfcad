package snake.cli.check.output;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.check.process.Execution;
import snake.cli.support.Excerpt;

/**
 * A program's error output in its two parts.
 *
 * @param prints what the program itself wrote
 * @param trace what its runtime wrote when it crashed, as an excerpt with the line of the source; may be empty
 */
record ErrorOutput(String prints, String trace) {
    /** As Python, Java, the two C++ libraries and Node begin. */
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
