/** These servlet filters add the security and CORS headers, and refuse odd paths, before Spring MVC sees a request. */
@NullMarked
package snake.web.filter;

import org.jspecify.annotations.NullMarked;
