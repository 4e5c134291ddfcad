/** Turns every error into a problem of RFC 9457. */
@NullMarked
package snake.web.problem;

import org.jspecify.annotations.NullMarked;
