package snake.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import snake.cli.process.UsageException;

/** Fills in a command's options with picocli, and puts its complaints in the words of the {@code cli} bundle. */
final class ArgumentParser {
    /** What the JVM makes of an argument's bytes that the locale's character set does not have. */
    private static final String UNREADABLE = "\uFFFD";

    static {
        // Picocli would search every jar for Groovy, and load types that no option has. That doubles the start-up.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    }

    private ArgumentParser() {}

    /** With {@code stopAtPositional}, every argument from the first that is no option on is left as it is. */
    static <T> T parse(String command, T options, List<String> arguments, boolean stopAtPositional) {
        if (arguments.stream().anyMatch(argument -> argument.contains(UNREADABLE))) {
            throw new UsageException("usage.unreadable");
        }
        try {
            new CommandLine(options)
                    .setStopAtPositional(stopAtPositional)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(arguments.toArray(String[]::new));
            return options;
        } catch (UnmatchedArgumentException e) {
            throw new UsageException("usage.unknownOption", e.getUnmatched().get(0), command);
        } catch (ParameterException e) {
            Object spec = e instanceof MissingParameterException missing
                    ? missing.getMissing().get(0)
                    : e.getArgSpec();
            throw spec instanceof OptionSpec option && !option.typeInfo().isBoolean()
                    ? badValue(option.longestName())
                    : new UsageException("usage.badOptions", command);
        }
    }

    static void require(boolean valid, String option) {
        if (!valid) {
            throw badValue(option);
        }
    }

    private static UsageException badValue(String option) {
        return new UsageException("option." + option.substring("--".length()));
    }
}
