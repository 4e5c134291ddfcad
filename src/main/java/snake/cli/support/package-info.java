/** All the commands share these: the terminal, files, common options and usage errors. */
@NullMarked
package snake.cli.support;

import org.jspecify.annotations.NullMarked;
