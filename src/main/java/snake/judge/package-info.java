/** Decides from a program's runs what is wrong with it. It runs nothing itself. Start at {@link snake.judge.Judge}. */
@NullMarked
package snake.judge;

import org.jspecify.annotations.NullMarked;
