package snake.web.binding;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import snake.web.capacity.ReceivedBody;
import snake.web.problem.HttpFaultCode;

/** The query parameters that say how the games in a body are read. */
public record InputOptions(
        @Schema(defaultValue = "false", description = """
                Refuses a game outside the contest's limits: a board of 2 to 100, up to 100 apples, 1 to 100 turns, \
                times up to 10,000, the default start and growth and, in text, the directions `L` and `D` alone.""") boolean strict,
        @Schema(defaultValue = "3190", description = """
                The problem whose text the body is in. That of 10875 is H (1 to 10^8), a count (0 to 1,000), then lines \
                `seconds direction`, with seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`. It is \
                the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth` `ALWAYS`. `10875` goes with neither \
                JSON nor `strict`.""") InputFormat inputFormat)
        implements CheckedQuery {

    public enum InputFormat {
        @JsonProperty("3190")
        TEXT_3190,
        @JsonProperty("10875")
        TEXT_10875
    }

    @Override
    public void check(QueryParser query) {
        if (inputFormat == InputFormat.TEXT_10875 && strict) {
            query.report("strict", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.strict10875");
        }
        if (inputFormat == InputFormat.TEXT_10875 && GameInput.isJson(ReceivedBody.of(query.request()))) {
            query.report("inputFormat", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.json10875");
        }
    }
}
