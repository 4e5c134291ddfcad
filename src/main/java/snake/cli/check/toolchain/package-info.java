/** This package turns sources into a program that can be run, with the tools on the machine. */
@NullMarked
package snake.cli.check.toolchain;

import org.jspecify.annotations.NullMarked;
