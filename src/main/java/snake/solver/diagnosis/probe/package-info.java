/** Picks the games to run next: those that would shrink the counterexample, or refute a mistake or a condition. */
@NullMarked
package snake.solver.diagnosis.probe;

import org.jspecify.annotations.NullMarked;
