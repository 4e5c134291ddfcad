/** Serves what the page needs to run a solver's program. The service itself runs none. */
@NullMarked
package snake.api.solver.page;

import org.jspecify.annotations.NullMarked;
