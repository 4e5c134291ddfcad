package snake.api.simulation;

import java.util.stream.Stream;
import snake.game.Game;
import snake.game.Growth;

/** The game that was played, as a request would send it. */
record EchoedGame(int boardSize, Stream<Position> apples, Stream<TimedTurn> turns, Position start, Growth growth) {

    static EchoedGame of(Game game) {
        return new EchoedGame(
                game.boardSize(),
                game.apples().stream().map(Position::of),
                game.turns().stream().map(turn -> new TimedTurn(turn.time(), turn.direction())),
                Position.of(game.start()),
                game.growth());
    }
}
