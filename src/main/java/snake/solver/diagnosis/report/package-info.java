/** This package puts a diagnosis into words, for the API, the page and {@code check}. */
@NullMarked
package snake.solver.diagnosis.report;

import org.jspecify.annotations.NullMarked;
