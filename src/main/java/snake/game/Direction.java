package snake.game;

/** The side to which the snake turns, as the snake sees it. */
public enum Direction {
    LEFT,
    RIGHT;

    public Direction opposite() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
