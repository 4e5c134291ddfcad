/** A request passes these servlet filters before it reaches Spring MVC. */
@NullMarked
package snake.web.filter;

import org.jspecify.annotations.NullMarked;
