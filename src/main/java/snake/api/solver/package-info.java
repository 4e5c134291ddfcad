/** These endpoints are for people who solve the problem. The service runs without them. */
@NullMarked
package snake.api.solver;

import org.jspecify.annotations.NullMarked;
