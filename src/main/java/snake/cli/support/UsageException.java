package snake.cli.support;

import java.util.List;

/** A command throws this when it cannot do what it was asked. It says nothing about the solution. */
public final class UsageException extends RuntimeException {
    private final String key;
    private final List<Object> arguments;

    public UsageException(String key, Object... arguments) {
        super(key + " " + List.of(arguments));
        this.key = key;
        this.arguments = List.of(arguments);
    }

    /** Returns the error that says which values an option such as {@code --jobs} takes. */
    public static UsageException badValue(String option) {
        return new UsageException("option." + option.substring("--".length()));
    }

    public static void require(boolean valid, String option) {
        if (!valid) {
            throw badValue(option);
        }
    }

    /** Returns the key of the message in the {@code cli} bundle. */
    public String key() {
        return key;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
