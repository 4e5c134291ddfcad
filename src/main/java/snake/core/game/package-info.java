/** The values that make up a game, its limits, and the rules that say whether one is valid. */
@NullMarked
package snake.core.game;

import org.jspecify.annotations.NullMarked;
