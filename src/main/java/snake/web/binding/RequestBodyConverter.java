package snake.web.binding;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import snake.api.diagnosis.DiagnosisRequest;
import snake.api.simulation.BatchRequest;
import snake.api.simulation.SimulationRequest;
import snake.diagnosis.Attempt;
import snake.format.json.AttemptsReader;
import snake.web.capacity.ReceivedBody;
import snake.web.config.SnakeProperties;

/**
 * Reads each {@code @RequestBody} with the streaming readers. Data binding would build an object for each apple before
 * any limit applies, and cannot read the contest's text or name a line.
 */
public final class RequestBodyConverter extends AbstractHttpMessageConverter<Object> {

    private final Map<Class<?>, Supplier<Object>> readers;

    public RequestBodyConverter(SnakeProperties settings) {
        super(MediaType.ALL);
        readers = Map.of(
                SimulationRequest.class, () -> new SimulationRequest(games().readGame()),
                BatchRequest.class,
                        () -> new BatchRequest(
                                games().readBatch(settings.maxBatchSize()).map(SimulationRequest::new)),
                DiagnosisRequest.class, () -> new DiagnosisRequest(AttemptsReader.read(body(), Attempt::new)));
    }

    @Override
    protected boolean supports(Class<?> type) {
        return readers.containsKey(type);
    }

    /** The message shows neither the query nor a body that can be read twice, so the readers take the request's. */
    @Override
    protected Object readInternal(Class<?> type, HttpInputMessage message) {
        return requireNonNull(readers.get(type)).get();
    }

    private static GameInput games() {
        return GameInput.of(
                body(), QueryResolver.bound(InputOptions.class, RequestContextHolder.currentRequestAttributes()));
    }

    private static ReceivedBody body() {
        return ReceivedBody.of(
                ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest());
    }

    @Override
    protected boolean canWrite(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected void writeInternal(Object request, HttpOutputMessage message) {
        throw new UnsupportedOperationException();
    }
}
