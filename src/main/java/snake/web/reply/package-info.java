/** This package chooses a reply's media type and language, and writes the reply. */
@NullMarked
package snake.web.reply;

import org.jspecify.annotations.NullMarked;
