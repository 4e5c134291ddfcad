/** The HTTP API. Each resource has a package, and this one wires them into Spring and Tomcat. */
@NullMarked
package snake.api;

import org.jspecify.annotations.NullMarked;
