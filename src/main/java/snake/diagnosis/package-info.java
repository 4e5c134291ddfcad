/** Finds out why a solution is wrong: known mistakes, conditions, and the games to run next. */
@NullMarked
package snake.diagnosis;

import org.jspecify.annotations.NullMarked;
