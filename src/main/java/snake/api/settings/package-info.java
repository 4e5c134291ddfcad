/** What an operator may set, and the bounds that follow from the heap. */
@NullMarked
package snake.api.settings;

import org.jspecify.annotations.NullMarked;
