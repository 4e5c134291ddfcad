/** Picks the games to run next: those that would shrink the counterexample, or refute a mistake or a condition. */
@NullMarked
package snake.diagnosis.probe;

import org.jspecify.annotations.NullMarked;
