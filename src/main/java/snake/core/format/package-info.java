/** This package reads games from JSON, the contests' texts and replay links. It also writes texts and links. */
@NullMarked
package snake.core.format;

import org.jspecify.annotations.NullMarked;
