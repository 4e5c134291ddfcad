package snake.api.diagnosis;

import org.springframework.stereotype.Component;
import snake.diagnosis.Attempt;
import snake.diagnosis.Diagnoser;
import snake.format.GameFormat;
import snake.format.json.AttemptsReader;
import snake.format.support.Source;
import snake.game.Strictness;
import snake.web.binding.RequestBodyConverter;

/** Attempts are JSON, whatever the body is labelled. */
@Component
class DiagnosisRequestConverter extends RequestBodyConverter<DiagnosisRequest> {

    DiagnosisRequestConverter() {
        super(DiagnosisRequest.class);
    }

    @Override
    protected DiagnosisRequest read(Source body, GameFormat format, Strictness strictness) {
        return new DiagnosisRequest(AttemptsReader.read(body, Diagnoser.MAX_ATTEMPTS, Attempt::new));
    }

    @Override
    protected boolean isText(GameFormat format) {
        return false;
    }
}
