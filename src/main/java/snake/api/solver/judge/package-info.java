/** The judge, for the page alone. It is no part of the API, and changes with the page. */
@NullMarked
package snake.api.solver.judge;

import org.jspecify.annotations.NullMarked;
