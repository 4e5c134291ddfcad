package snake.web.reply;

import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;

abstract class WriteOnlyConverter<T> extends AbstractHttpMessageConverter<T> {

    private final Class<T> replyType;

    WriteOnlyConverter(Class<T> replyType, MediaType mediaType) {
        super(mediaType);
        this.replyType = replyType;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return replyType.isAssignableFrom(type);
    }

    @Override
    protected boolean canRead(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected T readInternal(Class<? extends T> type, HttpInputMessage input) {
        throw new UnsupportedOperationException();
    }
}
