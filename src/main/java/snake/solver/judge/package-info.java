/** Decides from a program's runs what is wrong with it. It runs nothing itself. Start at {@link snake.solver.judge.Judge}. */
@NullMarked
package snake.solver.judge;

import org.jspecify.annotations.NullMarked;
