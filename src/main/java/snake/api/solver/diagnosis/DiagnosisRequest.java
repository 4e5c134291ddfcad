package snake.api.solver.diagnosis;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.format.text.TextGame;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Hint;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;

@Schema(name = "Attempts", additionalProperties = FALSE, description = "A solution's answers.")
record DiagnosisRequest(
        @JsonProperty(required = true)
        @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
        @Size(min = 1, max = Diagnoser.MAX_ATTEMPTS)
        @Schema(description = "The inputs that the solution was run on.")
        List<AttemptRequest> attempts) {

    /** The members name, purpose and endTime are ignored. They let a caller send a test case back as it came. */
    @Schema(name = "Attempt", additionalProperties = FALSE, description = "One run of a solution.")
    record AttemptRequest(
            @JsonProperty(required = true)
            @Schema(maxLength = 8_192, description = "A game in the contest's text and within its limits.")
            String input,

            @JsonProperty(required = true)
            @Schema(
                    nullable = true,
                    description = "What the solution printed; null if it crashed or printed no number.")
            @Nullable
            Long answer,

            @Schema(implementation = String.class, description = "Ignored.") @Nullable
            Object name,

            @Schema(implementation = String.class, description = "Ignored.") @Nullable
            Object purpose,

            @Schema(implementation = Long.class, description = "Ignored.") @Nullable
            Object endTime) {}

    /** Reads the inputs as games, and throws {@link BadInputException} if one is outside the contest's rules. */
    List<Attempt> toAttempts() {
        Faults faults = new Faults();
        List<Attempt> read = new ArrayList<>();
        for (int i = 0; i < attempts.size() && !faults.isFull(); i++) {
            AttemptRequest attempt = attempts.get(i);
            try {
                read.add(new Attempt(attempt.input(), TextGame.readContestInput(attempt.input()), attempt.answer()));
            } catch (BadInputException bad) {
                // A pointer cannot reach into a string, so the line counts within the input. The advice to send a batch
                // is dropped.
                for (Fault fault : bad.faults()) {
                    faults.add(fault.at("/attempts/" + i + "/input").withoutHint(Hint.SEVERAL_GAMES));
                }
            }
        }
        faults.throwIfAny();
        return read;
    }
}
