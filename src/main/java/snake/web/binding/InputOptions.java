package snake.web.binding;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.http.MediaType;
import snake.format.GameFormat;
import snake.game.Fault;
import snake.game.Strictness;

/**
 * How the games in a body are read. A caller gives these in the query, where an endpoint {@link AcceptsInputOptions}.
 * They reach its converter as parameters of the body's type, as in {@code text/plain;inputFormat=10875}.
 */
record InputOptions(
        @Schema(defaultValue = "false") boolean strict,
        @Schema(defaultValue = "3190") InputFormat inputFormat) {

    static final InputOptions DEFAULTS = new InputOptions(false, InputFormat.TEXT_3190);

    private static final String STRICT = "strict";
    private static final String INPUT_FORMAT = "inputFormat";

    enum InputFormat {
        @JsonProperty("3190")
        TEXT_3190,
        @JsonProperty("10875")
        TEXT_10875
    }

    static InputOptions of(MediaType type) {
        return new InputOptions(
                "true".equals(type.getParameter(STRICT)),
                "10875".equals(type.getParameter(INPUT_FORMAT)) ? InputFormat.TEXT_10875 : InputFormat.TEXT_3190);
    }

    MediaType addTo(MediaType type) {
        return equals(DEFAULTS)
                ? type
                : new MediaType(
                        type, Map.of(STRICT, Boolean.toString(strict), INPUT_FORMAT, is10875() ? "10875" : "3190"));
    }

    GameFormat formatOf(MediaType type) {
        if (MediaType.APPLICATION_JSON.equalsTypeAndSubtype(type)) {
            return GameFormat.JSON;
        }
        return is10875() ? GameFormat.TEXT_10875 : GameFormat.TEXT_3190;
    }

    Strictness strictness() {
        return strict ? Strictness.STRICT : Strictness.LENIENT;
    }

    List<Fault> conflicts(boolean bodyIsJson) {
        List<Fault> faults = new ArrayList<>();
        if (is10875() && strict) {
            faults.add(QueryFaults.conflict(STRICT, "parameter.strict10875"));
        }
        if (is10875() && bodyIsJson) {
            faults.add(QueryFaults.conflict(INPUT_FORMAT, "parameter.json10875"));
        }
        return faults;
    }

    private boolean is10875() {
        return inputFormat == InputFormat.TEXT_10875;
    }
}
