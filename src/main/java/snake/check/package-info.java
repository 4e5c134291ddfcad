/** Finds out why a solution is wrong: test cases, known mistakes, conditions, and the games to run next. */
@NullMarked
package snake.check;

import org.jspecify.annotations.NullMarked;
