/**
 * The application starts here. Read {@code api.simulation} first: it is the service. {@code web} is the Spring set-up
 * beneath it, and {@code core} plays the games. {@code solver} and {@code cli} are additions that the service does not
 * need.
 *
 * <p>Every Java type in this jar is internal. The HTTP API and the command line are the interface.
 */
@NullMarked
package snake;

import org.jspecify.annotations.NullMarked;
