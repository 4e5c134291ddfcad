/** Chooses a reply's media type, and writes it. */
@NullMarked
package snake.web.reply;

import org.jspecify.annotations.NullMarked;
