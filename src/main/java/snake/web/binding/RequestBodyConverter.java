package snake.web.binding;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import snake.format.GameFormat;
import snake.format.support.Source;
import snake.game.BadInputException;
import snake.game.Strictness;
import snake.web.capacity.ReceivedBody;
import snake.web.problem.ProblemException;

/**
 * Reads one type of {@code @RequestBody} with the streaming readers. Data binding would build an object for each apple
 * before any limit applies, and cannot read the contest's text or name a line.
 */
public abstract class RequestBodyConverter<T> extends AbstractHttpMessageConverter<T> {

    private final Class<T> requestType;

    protected RequestBodyConverter(Class<T> requestType) {
        super(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN);
        this.requestType = requestType;
    }

    /** Throws {@link BadInputException} if there is no request to be made of the body. */
    protected abstract T read(Source body, GameFormat format, Strictness strictness);

    @Override
    protected final T readInternal(Class<? extends T> type, HttpInputMessage message) throws IOException {
        MediaType contentType = requireNonNullElse(message.getHeaders().getContentType(), MediaType.TEXT_PLAIN);
        InputOptions options = InputOptions.of(contentType);
        GameFormat format = options.formatOf(contentType);
        Source body = ReceivedBody.from(message.getBody());
        try {
            return read(body, format, options.strictness());
        } catch (BadInputException bad) {
            throw ProblemException.of(
                    bad.withFirstFault(ClientSlips.explain(bad.faults().get(0), body, isText(format))));
        }
    }

    /** Whether a body that came as this format is read as a contest's text. */
    protected boolean isText(GameFormat format) {
        return format != GameFormat.JSON;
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
    protected void writeInternal(T request, HttpOutputMessage message) {
        throw new UnsupportedOperationException();
    }
}
