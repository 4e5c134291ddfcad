/** This package finds the sources in what was handed in: files, folders, zips and notebooks. */
@NullMarked
package snake.cli.check.submission;

import org.jspecify.annotations.NullMarked;
