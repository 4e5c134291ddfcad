/** Serves the files of the page on which solvers watch games and check their programs. */
@NullMarked
package snake.api.page;

import org.jspecify.annotations.NullMarked;
