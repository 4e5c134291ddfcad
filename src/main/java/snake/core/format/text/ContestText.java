package snake.core.format.text;

import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;

/** Writes a game in the exact text of problem 3190, which cannot hold a start cell or a growth rule. */
public final class ContestText {
    private ContestText() {}

    public static String of(Game game) {
        StringBuilder text = new StringBuilder();
        text.append(game.boardSize()).append('\n');
        text.append(game.appleCount()).append('\n');
        for (Cell apple : game.apples()) {
            text.append(apple.row()).append(' ').append(apple.col()).append('\n');
        }
        text.append(game.turnCount()).append('\n');
        for (Turn turn : game.turns()) {
            text.append(turn.time()).append(turn.direction() == Direction.LEFT ? " L\n" : " D\n");
        }
        return text.toString();
    }
}
