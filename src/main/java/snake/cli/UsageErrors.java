package snake.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import snake.cli.support.UsageException;

/** Turns Picocli's errors, which are English only, into usage errors that the {@code cli} bundle words. */
final class UsageErrors {
    private UsageErrors() {}

    static UsageException of(ParameterException e, List<String> arguments) {
        CommandLine command = e.getCommandLine();
        if (command.getParent() == null) {
            return withoutCommand(command, arguments);
        }
        if (e instanceof UnmatchedArgumentException unmatched) {
            return new UsageException(
                    "usage.unknownOption", unmatched.getUnmatched().get(0), command.getCommandName());
        }
        ArgSpec argument = e instanceof MissingParameterException missing
                ? missing.getMissing().get(0)
                : e.getArgSpec();
        return argument instanceof OptionSpec option && !option.typeInfo().isBoolean()
                ? UsageException.badValue(option.longestName())
                : new UsageException("usage.badOptions", command.getCommandName());
    }

    private static UsageException withoutCommand(CommandLine jar, List<String> arguments) {
        String word = arguments.stream()
                .filter(argument -> !argument.equals("help") && !Commands.areServerSettings(List.of(argument)))
                .findFirst()
                .orElse("");
        return arguments.stream()
                .skip(1)
                .filter(jar.getSubcommands()::containsKey)
                .findFirst()
                .map(name -> new UsageException("usage.commandFirst", name))
                .orElseGet(() -> new UsageException("usage.unknown", word));
    }
}
