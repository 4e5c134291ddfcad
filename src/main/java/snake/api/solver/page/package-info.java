/** This package serves what the page needs to run a solver's program. The service itself never runs one. */
@NullMarked
package snake.api.solver.page;

import org.jspecify.annotations.NullMarked;
