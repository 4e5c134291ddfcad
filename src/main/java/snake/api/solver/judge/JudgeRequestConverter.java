package snake.api.solver.judge;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.stereotype.Component;
import snake.core.format.GameFormat;
import snake.core.format.json.JsonSyntax;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.web.binding.RequestBodyConverter;
import snake.web.capacity.BodyReader;
import snake.web.capacity.Weight;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

@Component
class JudgeRequestConverter extends RequestBodyConverter<JudgeRequest> {
    /** The longest check makes about 1,500 runs of 40 tokens each. This limit bounds both the memory and the work. */
    private static final int MAX_TOKENS = 70_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonSyntax.parsers(MAX_TOKENS))
            .changeDefaultNullHandling(nulls -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    JudgeRequestConverter(BodyReader bodies, HttpServletRequest request) {
        super(JudgeRequest.class, bodies, request);
    }

    @Override
    protected JudgeRequest read(byte[] body, GameFormat format, Strictness strictness) {
        try {
            return Optional.ofNullable(MAPPER.readValue(body, JudgeRequest.class))
                    .orElseThrow(() -> notOfThisPage(1));
        } catch (JacksonException e) {
            // Broken JSON, or a string past the limit, gets the same error as in any other call.
            JsonSyntax.check(body);
            throw notOfThisPage(e.getLocation() == null ? 1 : e.getLocation().getLineNr());
        }
    }

    @Override
    protected Weight minWeight() {
        return Weight.HEAVY;
    }

    /** Asks for a reload, because only a page that was loaded before an upgrade sends a request of another shape. */
    private static BadInputException notOfThisPage(int line) {
        return BadInputException.unreadable(
                Fault.of(FaultCode.MALFORMED_JSON, "json.notOfThisPage").at("", line));
    }
}
