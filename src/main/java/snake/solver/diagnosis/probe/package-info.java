/** This package picks the games to run next, to shrink the counterexample or to refute a mistake or a condition. */
@NullMarked
package snake.solver.diagnosis.probe;

import org.jspecify.annotations.NullMarked;
