package snake.solver.diagnosis.condition;

/**
 * An observation records what happens in a game, and whether the program failed that game.
 *
 * @param played the part of the game that the program can have played, which is less than all if it stopped early
 */
public record Observation(GameProfile game, GameProfile played, boolean failed) {}
