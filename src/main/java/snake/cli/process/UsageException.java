package snake.cli.process;

import java.util.List;

/** A command cannot do what it was asked. This says nothing about the solution. */
public final class UsageException extends RuntimeException {
    private final String key;
    private final List<Object> arguments;

    public UsageException(String key, Object... arguments) {
        super(key + " " + List.of(arguments));
        this.key = key;
        this.arguments = List.of(arguments);
    }

    /** Names a sentence in the {@code cli} bundle. */
    public String key() {
        return key;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
