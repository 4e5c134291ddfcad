/** This package turns queries and bodies into the objects that controllers take. */
@NullMarked
package snake.web.binding;

import org.jspecify.annotations.NullMarked;
