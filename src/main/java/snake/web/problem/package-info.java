/** This package describes every error as a problem of RFC 9457. */
@NullMarked
package snake.web.problem;

import org.jspecify.annotations.NullMarked;
