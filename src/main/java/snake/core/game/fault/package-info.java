/** A fault says what is wrong with an input and where, as a code and arguments that are put into words later. */
@NullMarked
package snake.core.game.fault;

import org.jspecify.annotations.NullMarked;
