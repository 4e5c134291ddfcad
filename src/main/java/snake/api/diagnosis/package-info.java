/** Says what is wrong with a solution, from its answers. */
@NullMarked
package snake.api.diagnosis;

import org.jspecify.annotations.NullMarked;
