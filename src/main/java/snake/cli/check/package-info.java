/**
 * The {@code check} command says why a program is wrong. {@code submission} finds the sources, {@code toolchain}
 * compiles them, {@code runner} makes the runs that the judge asks for by means of {@code process}, and {@code output}
 * prints the report.
 */
@NullMarked
package snake.cli.check;

import org.jspecify.annotations.NullMarked;
