package snake.api.diagnosis;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.diagnosis.Attempt;
import snake.diagnosis.Diagnoser;
import snake.format.json.AttemptsReader;

@Schema(name = "Attempts", additionalProperties = FALSE, description = "A solution's answers.")
record DiagnosisRequest(
        @ArraySchema(
                minItems = 1,
                maxItems = Diagnoser.MAX_ATTEMPTS,
                schema = @Schema(implementation = AttemptSchema.class),
                arraySchema = @Schema(description = "The inputs that the solution was run on."))
        List<Attempt> attempts) {

    /** What {@link AttemptsReader} takes. The last three let a test case be sent back as it came. */
    @Schema(name = "Attempt", additionalProperties = FALSE, description = "One run of a solution.")
    record AttemptSchema(
            @Schema(maxLength = 8_192, description = "A game in the contest's text and within its limits.")
            String input,

            @Schema(
                    requiredMode = REQUIRED,
                    nullable = true,
                    description = "What the solution printed; null if it crashed or printed no number.")
            @Nullable
            Long answer,

            @Schema(description = "Ignored.") @Nullable String name,
            @Schema(description = "Ignored.") @Nullable String purpose,
            @Schema(description = "Ignored.") @Nullable Long endTime) {}
}
