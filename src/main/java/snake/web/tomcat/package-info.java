/** Sets up Tomcat, and adds the two valves that see the requests which it refuses itself. */
@NullMarked
package snake.web.tomcat;

import org.jspecify.annotations.NullMarked;
