/** Reads the body of a request, in whichever format it comes. */
@NullMarked
package snake.api.input;

import org.jspecify.annotations.NullMarked;
