/** Tests programs that solve the problem, by their answers alone. */
@NullMarked
package snake.api.solution;

import org.jspecify.annotations.NullMarked;
