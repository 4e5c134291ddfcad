/** This package makes the problem into a package that other online judges can import. */
@NullMarked
package snake.solver.icpc;

import org.jspecify.annotations.NullMarked;
