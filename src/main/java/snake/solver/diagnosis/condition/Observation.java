package snake.solver.diagnosis.condition;

/**
 * A game, and whether the program failed it.
 *
 * @param played the part of the game that the program can have played, which is less than all if it stopped early
 */
public record Observation(GameProfile game, GameProfile played, boolean failed) {}
