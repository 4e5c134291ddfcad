package snake.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import snake.cli.process.Platform;
import snake.cli.process.UsageException;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.i18n.FaultText;

/** Everything that the jar does other than serve. */
public final class Commands {
    /** As Spring takes them: {@code --name=value}, a dotted name alone, and its two logging switches. */
    private static final Pattern SETTING = Pattern.compile("(?s)--([^=]+=.*|[^=]+\\.[^=]+|debug|trace)");

    private static final List<String> NAMES = List.of("check", "play");

    private Commands() {}

    /** Whether the arguments are only settings for the server. Anything else must not start one by accident. */
    public static boolean areServerSettings(List<String> arguments) {
        return arguments.stream().allMatch(SETTING.asMatchPredicate());
    }

    /** Returns the exit code. */
    public static int run(List<String> arguments) {
        CompletableFuture<Void> tuning = arguments.get(0).equals("check")
                ? CompletableFuture.runAsync(JitTuning::excludeOptimizingCompiler)
                : CompletableFuture.completedFuture(null);
        int exitCode = run(arguments, Terminal.of(System.in, System.out, System.err, Platform.current()));
        tuning.join();
        return exitCode;
    }

    static int run(List<String> arguments, Terminal terminal) {
        try {
            List<String> rest = arguments.subList(1, arguments.size());
            return switch (arguments.get(0)) {
                case "check" -> CheckCommand.run(rest, terminal);
                case "play" -> PlayCommand.run(rest, terminal);
                default -> printHelpOrVersion(arguments, terminal);
            };
        } catch (UsageException e) {
            terminal.err().println(terminal.describe(e));
            return ExitCode.USAGE;
        } catch (BadInputException e) {
            FaultText text = new FaultText(terminal.locale());
            for (Fault fault : e.faults()) {
                // The service's parameter is an option here.
                terminal.err().println(text.sentence(fault).replace("inputFormat=", "--input-format="));
            }
            return ExitCode.USAGE;
        } catch (CancellationException e) {
            return ExitCode.INTERRUPTED;
        }
    }

    private static int printHelpOrVersion(List<String> arguments, Terminal terminal) {
        String word = arguments.stream()
                .filter(SETTING.asMatchPredicate().negate())
                .findFirst()
                .orElse("help");
        Optional<String> command = arguments.stream().filter(NAMES::contains).findFirst();
        String reply = switch (word) {
            case "help", "--help", "-h" -> terminal.messages().get("help." + command.orElse("jar"));
            case "--version" ->
                "Snake Simulator "
                        + Objects.requireNonNullElse(
                                Commands.class.getPackage().getImplementationVersion(), "(unpackaged)");
            default ->
                throw new UsageException(
                        command.isPresent() ? "usage.commandFirst" : "usage.unknown", command.orElse(word));
        };
        terminal.out().println(reply);
        return ExitCode.OK;
    }
}
