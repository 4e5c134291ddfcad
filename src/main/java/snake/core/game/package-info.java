/** This package holds the values that make up a game, its limits, and the rules that say whether it is valid. */
@NullMarked
package snake.core.game;

import org.jspecify.annotations.NullMarked;
