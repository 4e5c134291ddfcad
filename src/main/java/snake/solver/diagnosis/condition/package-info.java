/**
 * This package says when a program fails, without knowing why. Each game is described by facts about its input and its
 * right play. A search then finds the simplest facts that hold in the failing games and not in the others.
 */
@NullMarked
package snake.solver.diagnosis.condition;

import org.jspecify.annotations.NullMarked;
