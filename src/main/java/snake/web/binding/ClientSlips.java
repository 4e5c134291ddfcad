package snake.web.binding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import snake.format.support.Source;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Hint;

/** Looks at a body that could not be read for what an HTTP client or a shell may have done to it. */
final class ClientSlips {

    private static final int BYTES_LOOKED_AT = 200;

    /** cmd.exe passes single quotes on, and ends the argument at the first space. */
    private static final Pattern SHELL_QUOTED = Pattern.compile("'[{0-9].*", Pattern.DOTALL);

    /** {@code boardSize=6}, or a text whose spaces and line ends have become {@code +} and {@code %0A}. */
    private static final Pattern FORM_ENCODED =
            Pattern.compile("(?=.*(=|[0-9]\\+|%\\p{XDigit}{2}))[\\w.~*+%&=\\[\\]-]+");

    private ClientSlips() {}

    static Fault explain(Fault fault, Source body, boolean isText) throws IOException {
        if (fault.code() == FaultCode.NOT_TEXT || fault.code() == FaultCode.EMPTY_BODY) {
            return fault;
        }
        String start = new String(body.open().readNBytes(BYTES_LOOKED_AT), ISO_8859_1);
        if (SHELL_QUOTED.matcher(start).matches() && !hasLineEnd(body)) {
            return fault.reworded("body.singleQuote").withHint(Hint.SHELL_QUOTES);
        }
        if (FORM_ENCODED.matcher(start).matches()) {
            return fault.reworded("body.formEncoded").withHint(Hint.FORM_ENCODED);
        }
        // curl -d @file strips line ends, which joins numbers. That can look like a second game, but like nothing else.
        boolean hasOtherCause = fault.hints().stream().anyMatch(hint -> hint != Hint.SEVERAL_GAMES);
        return isText && !hasOtherCause && !hasLineEnd(body) ? fault.withHint(Hint.LOST_LINE_ENDS) : fault;
    }

    private static boolean hasLineEnd(Source body) throws IOException {
        try (InputStream bytes = body.open()) {
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                if (next == '\n' || next == '\r') {
                    return true;
                }
            }
            return false;
        }
    }
}
