/** The service's settings, and how Spring MVC is set up. */
@NullMarked
package snake.web.config;

import org.jspecify.annotations.NullMarked;
