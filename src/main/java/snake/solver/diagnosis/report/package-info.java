/** A diagnosis in words, as the API, the page and {@code check} give it. */
@NullMarked
package snake.solver.diagnosis.report;

import org.jspecify.annotations.NullMarked;
