package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import snake.api.problem.HttpFaultCode;
import snake.api.traffic.RequestBody;
import snake.format.GameFormat;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Strictness;

/** A body of games, with the format and the limits under which the request wants it read. */
record GameInput(RequestBody body, GameFormat format, Strictness strictness) {
    static GameInput of(HttpServletRequest request, Query query) {
        boolean json = MediaTypes.isJsonBody(request);
        boolean strict = query.flag("strict", false);
        boolean is10875 =
                query.choice("inputFormat", List.of("3190", "10875"), "3190").equals("10875");
        if (is10875 && strict) {
            query.report("strict", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.strict10875");
        }
        if (is10875 && json) {
            query.report("inputFormat", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.json10875");
        }
        GameFormat textFormat = is10875 ? GameFormat.TEXT_10875 : GameFormat.TEXT_3190;
        return new GameInput(
                RequestBody.of(request),
                json ? GameFormat.JSON : textFormat,
                strict ? Strictness.STRICT : Strictness.LENIENT);
    }

    /** Reads the body as one game, and checks its board size, apples and turns. */
    Game validGame() {
        return readGame().toGame();
    }

    GameDraft readGame() {
        return withLineEndHint(() -> format.readGame(body, strictness));
    }

    Stream<GameDraft> readBatch(int mostGames) {
        return withLineEndHint(() -> format.readBatch(body, strictness, mostGames));
    }

    /** {@code curl -d @file} strips line ends, which joins the numbers of a text. */
    private <T> T withLineEndHint(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException broken) {
            List<Fault> faults = new ArrayList<>(broken.faults());
            Fault first = faults.get(0);
            if (format == GameFormat.JSON
                    || first.code() == FaultCode.NOT_TEXT
                    || first.code() == FaultCode.EMPTY_BODY
                    || hasLineEndOrBrace()) {
                throw broken;
            }
            faults.set(0, first.withHint("text.oneLine"));
            throw broken.isUnreadable() ? BadInputException.unreadable(faults) : BadInputException.invalid(faults);
        }
    }

    private boolean hasLineEndOrBrace() {
        try (InputStream bytes = body.open()) {
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                if (next == '\n' || next == '\r' || next == '{') {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
