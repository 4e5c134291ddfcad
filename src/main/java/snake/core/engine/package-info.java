/** Plays a game in time near-linear in its apples and turns. docs/development.md draws the idea. */
@NullMarked
package snake.core.engine;

import org.jspecify.annotations.NullMarked;
