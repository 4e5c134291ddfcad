/** The engine plays a game in time near-linear in its apples and turns. The idea is drawn in docs/development.md. */
@NullMarked
package snake.core.engine;

import org.jspecify.annotations.NullMarked;
