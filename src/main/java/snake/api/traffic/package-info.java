/** Moves bodies in and replies out within bounds of memory, threads and time. docs/operations.md gives the bounds. */
@NullMarked
package snake.api.traffic;

import org.jspecify.annotations.NullMarked;
