/** Streaming readers of JSON, which build no tree and locate every fault. */
@NullMarked
package snake.format.json;

import org.jspecify.annotations.NullMarked;
