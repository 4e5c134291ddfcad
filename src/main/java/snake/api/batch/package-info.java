/** This endpoint plays many games in one call. */
@NullMarked
package snake.api.batch;

import org.jspecify.annotations.NullMarked;
