package snake.solver.diagnosis.report;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.Diagnosis;

@Schema(name = "StillOpen", description = "What the attempts leave open. Present exactly when `conclusive` is false.")
public record StillOpenReport(
        @Schema(minimum = "1", description = """
                How many more games a conclusion needs. Exact while all answers are right; after a failure, further \
                answers may change it.""") int games,

        @Schema(description = "Whole sentences that say what is not known yet.")
        String text) {

    static StillOpenReport of(Diagnosis diagnosis, Locale locale) {
        String state =
                diagnosis.allPassed() ? "allPassed" : diagnosis.explanations().isEmpty() ? "unexplained" : "explained";
        int games = diagnosis.gamesToConclude();
        return new StillOpenReport(games, Messages.of("solver/mistakes", locale).get("open." + state, games));
    }
}
