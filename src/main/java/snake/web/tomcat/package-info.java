/** All that knows Tomcat. */
@NullMarked
package snake.web.tomcat;

import org.jspecify.annotations.NullMarked;
