package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.problem.HttpFaultCode;
import snake.api.problem.ProblemType;
import snake.api.problem.Refusal;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import snake.api.traffic.Settings;
import snake.engine.PlayedGame;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Game;
import snake.game.GameDraft;
import snake.picture.GifAnimation;
import snake.picture.PictureLimits;
import snake.picture.SvgStill;

/** Draws a game. The {@code format} parameter alone chooses the reply's type, whatever {@code Accept} says. */
@RestController
class PictureController {
    static final List<String> PARAMETERS = List.of("format", "from", "to", "fps", "at", "strict", "inputFormat");

    private static final int DEFAULT_FPS = 4;
    private static final long LAST_SECOND = -1;

    private final SimulationService service;
    private final Replies replies;
    private final int maxFrames;

    PictureController(SimulationService service, Replies replies, Settings settings) {
        this.service = service;
        this.replies = replies;
        this.maxFrames = settings.maxGifFrames();
    }

    @PostMapping("/api/v1/pictures")
    void draw(HttpServletRequest request, HttpServletResponse response) {
        Query query = new Query(request, PARAMETERS);
        GameInput input = GameInput.of(request, query);
        boolean still = query.choice("format", List.of("gif", "svg"), "gif").equals("svg");
        Reply picture = still ? still(query, input) : animation(query, input);
        replies.send(picture.costlyIf(true), request, response);
    }

    private Reply still(Query query, GameInput input) {
        query.refuseWithout("format=gif", "from", "to", "fps");
        long at = query.number("at", 0, Long.MAX_VALUE, LAST_SECOND);
        query.throwIfFaulty();

        PlayedGame played = play(input);
        requireWithinGame("at", at, played);
        long second = at == LAST_SECOND ? played.endTime() : at;
        return Reply.of("image/svg+xml", out -> SvgStill.write(played, second, out));
    }

    private Reply animation(Query query, GameInput input) {
        query.refuseWithout("format=svg", "at");
        Seconds seconds = Seconds.read(query);
        int fps = (int) query.number("fps", 1, GifAnimation.MAX_FPS, DEFAULT_FPS);
        query.throwIfFaulty();

        PlayedGame played = play(input);
        long from = seconds.from();
        long to = Math.min(seconds.to(), played.endTime());
        requireWithinGame("from", from, played);
        if (to - from >= maxFrames) {
            Fault fault = Fault.of(
                    HttpFaultCode.PICTURE_TOO_LARGE,
                    "picture.tooManyFrames",
                    maxFrames,
                    to - from + 1,
                    from,
                    from + maxFrames - 1);
            throw new Refusal(ProblemType.REPLY_TOO_LARGE, fault.inParameter("to"));
        }
        return Reply.of(MediaType.IMAGE_GIF_VALUE, out -> GifAnimation.write(played, from, to, fps, out));
    }

    private PlayedGame play(GameInput input) {
        GameDraft draft = input.readGame();
        Game game = draft.toGame();
        if (game.boardSize() > PictureLimits.MAX_BOARD_SIZE) {
            Fault fault = Fault.of(
                    HttpFaultCode.PICTURE_TOO_LARGE,
                    "picture.boardTooLarge",
                    PictureLimits.MAX_BOARD_SIZE,
                    game.boardSize());
            throw new Refusal(ProblemType.REPLY_TOO_LARGE, fault.at("/boardSize", draft.boardSizeLine()));
        }
        PlayedGame played = service.play(game);
        input.body().discard();
        return played;
    }

    private static void requireWithinGame(String parameter, long second, PlayedGame played) {
        if (second > played.endTime()) {
            Fault fault = Fault.of(FaultCode.OUT_OF_RANGE, "parameter.pastEnd", parameter, second, played.endTime());
            throw new Refusal(ProblemType.INVALID_PARAMETER, fault.inParameter(parameter));
        }
    }
}
