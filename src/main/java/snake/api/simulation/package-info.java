/** Plays games: one, or a batch. */
@NullMarked
package snake.api.simulation;

import org.jspecify.annotations.NullMarked;
