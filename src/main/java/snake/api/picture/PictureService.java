package snake.api.picture;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import snake.api.simulation.SimulationService;
import snake.api.simulation.TimeWindow;
import snake.core.engine.PlayedGame;
import snake.core.game.Game;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.picture.PictureLimits;
import snake.core.picture.SvgStill;
import snake.core.picture.gif.GifAnimation;
import snake.web.capacity.Weight;
import snake.web.capacity.WeightedBody;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/** Draws games. A picture past a limit is refused before any of it is drawn. */
@Service
class PictureService {

    private static final int MAX_MEDIUM_FRAMES = 100;

    private final SimulationService simulations;
    private final int maxFrames;

    PictureService(SimulationService simulations, SnakeProperties settings) {
        this.simulations = simulations;
        this.maxFrames = settings.maxGifFrames();
    }

    @Schema(name = "PictureLimits", description = "The largest picture that this service draws.")
    record Bounds(
            @Schema(description = "The largest board size.") int maxBoardSize,

            @Schema(description = "The most frames in a GIF, which has one for each second.")
            int maxFrames,

            @Schema(description = "The most frames that a GIF shows in a second.")
            int maxFps) {}

    Bounds bounds() {
        return new Bounds(PictureLimits.MAX_BOARD_SIZE, maxFrames, GifAnimation.MAX_FPS);
    }

    /**
     * Returns a picture that is drawn when it is written.
     *
     * @param at the second that an SVG shows, or null for the last
     */
    WeightedBody draw(Game game, PictureQuery query, @Nullable Long at) {
        if (game.boardSize() > PictureLimits.MAX_BOARD_SIZE) {
            Fault fault = Fault.of(
                    HttpFaultCode.PICTURE_TOO_LARGE,
                    "picture.boardTooLarge",
                    PictureLimits.MAX_BOARD_SIZE,
                    game.boardSize());
            throw new ProblemException(ProblemType.REPLY_TOO_LARGE, fault.at("/boardSize"));
        }
        PlayedGame played = simulations.play(game);
        return query.isSvg() ? still(played, at) : animation(played, query);
    }

    private static WeightedBody still(PlayedGame played, @Nullable Long at) {
        long second = requireNonNullElse(at, played.endTime());
        requireWithinGame("at", second, played);
        return new WeightedBody(Weight.MEDIUM, out -> SvgStill.write(played, second, out));
    }

    private WeightedBody animation(PlayedGame played, PictureQuery query) {
        TimeWindow window = TimeWindow.of(query.from(), query.to()).endingBy(played.endTime());
        requireWithinGame("from", window.from(), played);
        if (window.length() > maxFrames) {
            Fault fault = Fault.of(
                    HttpFaultCode.PICTURE_TOO_LARGE,
                    "picture.tooManyFrames",
                    maxFrames,
                    window.length(),
                    window.from(),
                    window.from() + maxFrames - 1);
            throw new ProblemException(ProblemType.REPLY_TOO_LARGE, fault.inParameter("to"));
        }
        int fps = requireNonNullElse(query.fps(), PictureQuery.DEFAULT_FPS);
        Weight weight = window.length() <= MAX_MEDIUM_FRAMES ? Weight.MEDIUM : Weight.HEAVY;
        return new WeightedBody(weight, out -> GifAnimation.write(played, window.from(), window.to(), fps, out));
    }

    private static void requireWithinGame(String parameter, long second, PlayedGame played) {
        if (second > played.endTime()) {
            Fault fault = Fault.of(FaultCode.OUT_OF_RANGE, "parameter.pastEnd", parameter, second, played.endTime());
            throw new ProblemException(ProblemType.INVALID_PARAMETER, fault.inParameter(parameter));
        }
    }
}
