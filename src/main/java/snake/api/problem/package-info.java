/** Errors as RFC 9457 problems, wherever in the server they arise. */
@NullMarked
package snake.api.problem;

import org.jspecify.annotations.NullMarked;
