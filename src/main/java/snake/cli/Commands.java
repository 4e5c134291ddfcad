package snake.cli;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import snake.cli.process.WrongCallException;

/** Everything that the jar does other than serve. */
public final class Commands {
    /** As Spring takes them: {@code --name=value}, a dotted name alone, and its two logging switches. */
    private static final Pattern SETTING = Pattern.compile("(?s)--([^=]+=.*|[^=]+\\.[^=]+|debug|trace)");

    private Commands() {}

    /** Whether the arguments are only settings for the server. Anything else must not start one by accident. */
    public static boolean areServerSettings(List<String> arguments) {
        return arguments.stream().allMatch(SETTING.asMatchPredicate());
    }

    /** Returns the exit code. */
    public static int run(List<String> arguments) {
        return run(arguments, Terminal.of(System.out, System.err, System.getenv()));
    }

    static int run(List<String> arguments, Terminal terminal) {
        try {
            return dispatch(arguments, terminal);
        } catch (WrongCallException e) {
            Object[] quoted = e.arguments().stream()
                    .map(argument -> Excerpt.ofLine(argument.toString()))
                    .toArray();
            terminal.err().println(terminal.messages().get(e.key(), quoted));
            return ExitCode.WRONG_CALL;
        } catch (CancellationException e) {
            return ExitCode.INTERRUPTED;
        }
    }

    private static int dispatch(List<String> arguments, Terminal terminal) {
        String word = arguments.stream()
                .filter(SETTING.asMatchPredicate().negate())
                .findFirst()
                .orElse("help");
        if (word.equals("check") && arguments.get(0).equals(word)) {
            return CheckCommand.run(arguments.subList(1, arguments.size()), terminal);
        }
        String reply = switch (word) {
            case "help", "--help", "-h" ->
                terminal.messages().get(arguments.contains("check") ? "help.check" : "help.jar");
            case "--version" ->
                "Snake Simulator "
                        + Objects.requireNonNullElse(
                                Commands.class.getPackage().getImplementationVersion(), "(unpackaged)");
            default ->
                throw new WrongCallException(arguments.contains("check") ? "call.checkFirst" : "call.unknown", word);
        };
        terminal.out().println(reply);
        return ExitCode.OK;
    }
}
