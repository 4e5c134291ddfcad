/** What an operator may set. */
@NullMarked
package snake.web.config;

import org.jspecify.annotations.NullMarked;
