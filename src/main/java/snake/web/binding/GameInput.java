package snake.web.binding;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import snake.format.GameFormat;
import snake.format.support.Source;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.GameDraft;
import snake.game.Strictness;
import snake.web.capacity.ReceivedBody;

/** A body of games, with the format and the strictness with which the request wants it read. */
public record GameInput(Source body, GameFormat format, Strictness strictness) {

    public static GameInput of(ReceivedBody body, InputOptions options) {
        GameFormat text = options.inputFormat() == InputOptions.InputFormat.TEXT_10875
                ? GameFormat.TEXT_10875
                : GameFormat.TEXT_3190;
        return new GameInput(
                body, isJson(body) ? GameFormat.JSON : text, options.strict() ? Strictness.STRICT : Strictness.LENIENT);
    }

    /** Clients send the other readable types without being told to, so those say nothing about the body. */
    static boolean isJson(ReceivedBody body) {
        return body.declaredType().equals(MediaType.APPLICATION_JSON_VALUE) || GameFormat.looksLikeJson(body);
    }

    public GameDraft readGame() {
        return withHttpAdvice(() -> format.readGame(body, strictness));
    }

    public Stream<GameDraft> readBatch(int mostGames) {
        return withHttpAdvice(() -> format.readBatch(body, strictness, mostGames));
    }

    /** The readers serve the command line too, so advice that only suits a caller is added here. */
    private <T> T withHttpAdvice(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException broken) {
            Fault first = broken.faults().get(0);
            Fault advised = first.messageKey().equals("text.trailing") ? first.withHint("text.useBatch") : first;
            throw broken.withFirstFault(mayHaveLostLineEnds(first) ? advised.withHint("text.oneLine") : advised);
        }
    }

    /** {@code curl -d @file} strips line ends, which joins the numbers of a text. */
    private boolean mayHaveLostLineEnds(Fault fault) {
        return format != GameFormat.JSON
                && fault.code() != FaultCode.NOT_TEXT
                && fault.code() != FaultCode.EMPTY_BODY
                && !GameFormat.namesCause(fault)
                && !hasLineEnd();
    }

    private boolean hasLineEnd() {
        try (InputStream bytes = body.open()) {
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                if (next == '\n' || next == '\r') {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
