/** This package binds JSON with Jackson, and turns what Jackson refuses into faults with a location. */
@NullMarked
package snake.core.format.json;

import org.jspecify.annotations.NullMarked;
