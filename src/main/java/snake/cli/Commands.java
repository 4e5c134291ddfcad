package snake.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import snake.cli.check.CheckCommand;
import snake.cli.support.ExitCode;
import snake.cli.support.HelpOption;
import snake.cli.support.Platform;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.core.game.fault.BadInputException;
import snake.core.i18n.FaultText;

/** Runs the jar's commands: check, play and cases. The {@code cli-help} bundle describes them and their options. */
@Command(name = "snake", sortOptions = false)
public final class Commands {
    /** Matches an argument that Spring takes: {@code --name=value}, a dotted name alone, or a logging switch. */
    private static final Pattern SETTING = Pattern.compile("(?s)--([^=]+=.*|[^=]+\\.[^=]+|debug|trace)");

    /** The JVM puts this character in place of an argument's bytes that the locale's character set cannot decode. */
    private static final String UNREADABLE = "\uFFFD";

    static {
        // Picocli would search every jar for Groovy and load types that no option uses, which doubles the start-up
        // time.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    }

    @Mixin
    final HelpOption help = new HelpOption();

    @Option(names = "--version", versionHelp = true)
    boolean version;

    private Commands() {}

    /** Returns whether all the arguments are settings for the server. A mistyped command must not start a server. */
    public static boolean areServerSettings(List<String> arguments) {
        return arguments.stream().allMatch(SETTING.asMatchPredicate());
    }

    /** Runs the command that the arguments name, and returns its exit code. */
    public static int run(List<String> arguments) {
        StandardOutput out = new StandardOutput(new FileOutputStream(FileDescriptor.out));
        Terminal terminal = Terminal.of(System.in, out, System.err, Platform.current());
        int exitCode = run(arguments, terminal);
        return out.wasLost() ? terminal.reportUsageError(new UsageException("output.lost")) : exitCode;
    }

    static int run(List<String> arguments, Terminal terminal) {
        if (arguments.stream().anyMatch(argument -> argument.contains(UNREADABLE))) {
            return terminal.reportUsageError(new UsageException("usage.unreadable"));
        }
        return commandLine(terminal)
                .setParameterExceptionHandler(
                        (e, words) -> terminal.reportUsageError(UsageErrors.of(e, List.of(words))))
                .setExecutionExceptionHandler((e, command, parsed) -> exitCodeOf(e, terminal))
                .execute(arguments.toArray(String[]::new));
    }

    public static CommandLine commandLine(Terminal terminal) {
        CommandLine commandLine = new CommandLine(new Commands())
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new CasesCommand(terminal))
                .addSubcommand(new HelpCommand())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setResourceBundle(terminal.helpBundle())
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .setOut(new PrintWriter(terminal.out(), true, terminal.outCharset()));
        String release = Commands.class.getPackage().getImplementationVersion();
        commandLine.getCommandSpec().version("Snake Simulator " + Objects.requireNonNullElse(release, "(unpackaged)"));
        return commandLine;
    }

    private static int exitCodeOf(Exception e, Terminal terminal) throws Exception {
        if (e instanceof UsageException usage) {
            return terminal.reportUsageError(usage);
        }
        if (e instanceof BadInputException badGame) {
            FaultText text = new FaultText(terminal.locale(), "cli");
            badGame.faults().forEach(fault -> terminal.err().println(text.sentence(fault)));
            return ExitCode.USAGE;
        }
        if (e instanceof CancellationException) {
            return ExitCode.INTERRUPTED;
        }
        throw e;
    }
}
