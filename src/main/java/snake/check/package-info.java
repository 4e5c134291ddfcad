/** Finds out why a solution is wrong: test cases, known mistakes, diagnosis and shrinking. */
@NullMarked
package snake.check;

import org.jspecify.annotations.NullMarked;
