/** Sentences in English and Korean. */
@NullMarked
package snake.messages;

import org.jspecify.annotations.NullMarked;
