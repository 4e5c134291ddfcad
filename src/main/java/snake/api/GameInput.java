package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import snake.api.traffic.RequestBody;
import snake.format.GameFormat;
import snake.game.FaultCode;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Limits;

/** A body of games, with the format and the limits under which the request wants it read. */
record GameInput(RequestBody body, GameFormat format, Limits limits) {
    static GameInput of(HttpServletRequest request, Query query) {
        boolean json = MediaTypes.isJsonBody(request);
        boolean strict = query.flag("strict", false);
        boolean is10875 =
                query.choice("inputFormat", List.of("3190", "10875"), "3190").equals("10875");
        if (is10875 && strict) {
            query.report("strict", FaultCode.CONFLICTING_PARAMETERS, "parameter.strict10875");
        }
        if (is10875 && json) {
            query.report("inputFormat", FaultCode.CONFLICTING_PARAMETERS, "parameter.json10875");
        }
        GameFormat textFormat = is10875 ? GameFormat.TEXT_10875 : GameFormat.TEXT_3190;
        return new GameInput(
                RequestBody.of(request), json ? GameFormat.JSON : textFormat, strict ? Limits.CONTEST : Limits.SERVICE);
    }

    /** Reads the body as one game, and checks its board size, apples and turns. */
    Game validGame() {
        return readGame().validate(limits);
    }

    GameDraft readGame() {
        return format.readGame(body, limits);
    }
}
