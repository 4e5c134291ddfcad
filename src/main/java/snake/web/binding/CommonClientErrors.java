package snake.web.binding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Set;
import java.util.regex.Pattern;
import snake.core.format.GameFormat;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Hint;

/** Explains an unreadable body by what the caller, an HTTP client or a shell has probably done to it. */
final class CommonClientErrors {

    private static final int BYTES_LOOKED_AT = 200;

    /** Matches a body from cmd.exe, which passes single quotes on and ends the argument at the first space. */
    private static final Pattern SHELL_QUOTED = Pattern.compile("'[{0-9].*", Pattern.DOTALL);

    /** Matches {@code boardSize=6}, or a text whose spaces and line ends have become {@code +} and {@code %0A}. */
    private static final Pattern FORM_ENCODED =
            Pattern.compile("(?=.*(=|[0-9]\\+|%\\p{XDigit}{2}))[\\w.~*+%&=\\[\\]-]+");

    private CommonClientErrors() {}

    /**
     * Returns the same refusal, with the likely cause added to each fault that has one.
     *
     * @param parameters the names of the query parameters that the endpoint takes
     */
    static BadInputException explain(BadInputException bad, byte[] body, GameFormat format, Set<String> parameters) {
        return bad.withEachFault(fault -> {
            if (fault.code() == FaultCode.UNKNOWN_MEMBER) {
                return asParameter(fault, parameters);
            }
            // Lost line ends join numbers, which can also give a count that is too high.
            boolean isBroken = bad.isUnreadable() || (fault.code() == FaultCode.TOO_MANY && format != GameFormat.JSON);
            return isBroken ? explainBreak(fault, body, format) : fault;
        });
    }

    private static Fault asParameter(Fault unknown, Set<String> parameters) {
        boolean isParameter = parameters.stream().anyMatch(name -> ("/" + name).equals(unknown.pointer()));
        return isParameter
                ? unknown.reworded("json.belongsInQuery", unknown.arguments().toArray())
                : unknown;
    }

    private static Fault explainBreak(Fault fault, byte[] body, GameFormat format) {
        if (fault.code() == FaultCode.NOT_TEXT || fault.code() == FaultCode.EMPTY_BODY) {
            return fault;
        }
        String start = new String(body, 0, Math.min(body.length, BYTES_LOOKED_AT), ISO_8859_1);
        if (SHELL_QUOTED.matcher(start).matches() && !hasLineEnd(body)) {
            return fault.reworded("body.singleQuote").withHint(Hint.SHELL_QUOTES);
        }
        if (FORM_ENCODED.matcher(start).matches()) {
            return fault.reworded("body.formEncoded").withHint(Hint.FORM_ENCODED);
        }
        // Sending a file with curl -d @file strips its line ends. That can look like several games, so only a hint
        // other than SEVERAL_GAMES rules this cause out.
        boolean hasOtherCause = fault.hints().stream().anyMatch(hint -> hint != Hint.SEVERAL_GAMES);
        return format != GameFormat.JSON && !hasOtherCause && !hasLineEnd(body)
                ? fault.withHint(Hint.LOST_LINE_ENDS)
                : fault;
    }

    private static boolean hasLineEnd(byte[] body) {
        for (byte next : body) {
            if (next == '\n' || next == '\r') {
                return true;
            }
        }
        return false;
    }
}
