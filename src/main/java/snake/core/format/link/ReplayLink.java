package snake.core.format.link;

import static java.util.stream.Collectors.joining;

import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Turn;

/**
 * Writes the address at which the replay page shows a game, such as {@code
 * http://localhost:8080/#v=1&size=6&apples=3.4,2.5&turns=3R,15L&at=4}. People keep these links, so the page reads
 * every version that was ever written.
 */
public final class ReplayLink {
    private ReplayLink() {}

    /** Returns a link to second {@code at} of the game, on the page that is served at {@code pageUrl}. */
    public static String of(String pageUrl, Game game, long at) {
        StringBuilder link = new StringBuilder(pageUrl).append(pageUrl.endsWith("/") ? "" : "/");
        link.append("#v=1&size=").append(game.boardSize());
        if (game.appleCount() > 0) {
            link.append("&apples=")
                    .append(game.apples().stream().map(ReplayLink::cell).collect(joining(",")));
        }
        if (game.turnCount() > 0) {
            link.append("&turns=")
                    .append(game.turns().stream().map(ReplayLink::turn).collect(joining(",")));
        }
        if (!game.start().equals(Cell.TOP_LEFT)) {
            link.append("&start=").append(cell(game.start()));
        }
        if (game.growth() != Growth.APPLES) {
            link.append("&growth=").append(game.growth());
        }
        return link.append("&at=").append(at).toString();
    }

    private static String cell(Cell cell) {
        return cell.row() + "." + cell.col();
    }

    private static String turn(Turn turn) {
        return turn.time() + (turn.direction() == Direction.LEFT ? "L" : "R");
    }
}
