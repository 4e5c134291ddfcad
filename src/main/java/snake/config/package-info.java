/** What an operator may set. */
@NullMarked
package snake.config;

import org.jspecify.annotations.NullMarked;
