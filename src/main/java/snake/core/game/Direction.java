package snake.core.game;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(enumAsRef = true, description = "The side of a turn, as the snake sees it.")
public enum Direction {
    LEFT,
    RIGHT;

    public Direction opposite() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
