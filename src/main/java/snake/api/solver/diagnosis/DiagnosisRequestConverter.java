package snake.api.solver.diagnosis;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import snake.core.format.GameFormat;
import snake.core.format.json.JsonBinder;
import snake.core.format.json.JsonLocator;
import snake.core.game.Strictness;
import snake.core.game.fault.Term;
import snake.web.binding.RequestBodyConverter;
import snake.web.capacity.BodyReader;
import snake.web.capacity.Weight;

@Component
class DiagnosisRequestConverter extends RequestBodyConverter<DiagnosisRequest> {
    /** This limit is several times what the largest request needs. */
    private static final int MAX_TOKENS = 100_000;

    static final JsonBinder<DiagnosisRequest> BINDER =
            new JsonBinder<>(DiagnosisRequest.class, Term.REQUEST, MAX_TOKENS);

    DiagnosisRequestConverter(BodyReader bodies, HttpServletRequest request) {
        super(DiagnosisRequest.class, bodies, request);
    }

    @Override
    protected DiagnosisRequest read(byte[] body, GameFormat format, Strictness strictness) {
        locateFaultsWith(faults -> JsonLocator.locate(body, faults));
        return BINDER.bind(body);
    }

    @Override
    protected Weight minWeight() {
        return Weight.HEAVY;
    }

    /** Treats every body as JSON, whatever its declared type, because attempts have no text format. */
    @Override
    protected boolean isJson(byte[] body, @Nullable MediaType declared) {
        return true;
    }
}
