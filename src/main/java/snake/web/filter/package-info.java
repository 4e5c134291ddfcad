/** What a request passes before it reaches Spring MVC. */
@NullMarked
package snake.web.filter;

import org.jspecify.annotations.NullMarked;
