/** The known mistakes, and a simulator that plays a game as a program with one of them would. */
@NullMarked
package snake.solver.diagnosis.mistake;

import org.jspecify.annotations.NullMarked;
