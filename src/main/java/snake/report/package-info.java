/** Test cases and diagnoses as sentences, JSON and files, the same for the API and the command line. */
@NullMarked
package snake.report;

import org.jspecify.annotations.NullMarked;
