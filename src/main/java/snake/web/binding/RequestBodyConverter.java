package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import snake.core.format.GameFormat;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.web.capacity.BodyReader;
import snake.web.capacity.Weight;

/** Reads one type of {@code @RequestBody} within the limits on load, and adds the likely cause if it is unreadable. */
public abstract class RequestBodyConverter<T> extends AbstractHttpMessageConverter<T> {
    private final Class<T> requestType;
    private final BodyReader bodies;

    /** Spring injects a proxy here that always stands for the current request. */
    private final HttpServletRequest request;

    protected RequestBodyConverter(Class<T> requestType, BodyReader bodies, HttpServletRequest request) {
        super(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN);
        this.requestType = requestType;
        this.bodies = bodies;
        this.request = request;
    }

    /** Parses the body, or throws {@link BadInputException} if it cannot be read. */
    protected abstract T read(byte[] body, GameFormat format, Strictness strictness);

    /** Returns the weight of this endpoint's work when the body is tiny. */
    protected Weight minWeight() {
        return Weight.LIGHT;
    }

    protected boolean isJson(byte[] body, @Nullable MediaType declared) {
        return MediaType.APPLICATION_JSON.equalsTypeAndSubtype(declared) || GameFormat.looksLikeJson(body);
    }

    protected final void locateFaultsWith(FaultLocator locator) {
        request.setAttribute(FaultLocator.ATTRIBUTE, locator);
    }

    @Override
    protected final T readInternal(Class<? extends T> type, HttpInputMessage message) throws IOException {
        byte[] body = bodies.read(message.getBody(), request, minWeight());
        InputOptions options = InputOptions.of(request);
        GameFormat format = options.formatOf(isJson(body, message.getHeaders().getContentType()));
        try {
            return read(body, format, options.strictness());
        } catch (BadInputException bad) {
            throw CommonClientErrors.explain(
                    bad, body, format, QueryParameters.of(request).keySet());
        }
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type == requestType;
    }

    @Override
    protected boolean canWrite(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected void writeInternal(T value, HttpOutputMessage message) {
        throw new UnsupportedOperationException();
    }
}
