package snake.game;

/** A quarter turn, made after the move of second {@code time}. */
public record Turn(long time, Direction direction) {}
