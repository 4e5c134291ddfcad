/** This package lists the known mistakes in {@code Catalogue}, and plays a game as a program with one of them would. */
@NullMarked
package snake.solver.diagnosis.mistake;

import org.jspecify.annotations.NullMarked;
