/** These endpoints let the page call the judge. They are not part of the API, and they change with the page. */
@NullMarked
package snake.api.solver.judge;

import org.jspecify.annotations.NullMarked;
