package snake.cli.support;

import java.util.regex.Pattern;

/** Finds the sequences with which a program colours text or moves the cursor. Their digits are not its answer. */
public final class EscapeCodes {
    private static final Pattern SEQUENCE = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");

    private EscapeCodes() {}

    public static boolean occurIn(String text) {
        return SEQUENCE.matcher(text).find();
    }

    public static String strip(String text) {
        return SEQUENCE.matcher(text).replaceAll("");
    }
}
