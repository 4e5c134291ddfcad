package snake.web.reply;

import org.springframework.http.MediaType;

/** What a client wants of a reply that can be JSON or {@link PlainText}. */
public enum ReplyType {
    JSON,
    TEXT;

    public MediaType mediaType() {
        return this == JSON ? MediaType.APPLICATION_JSON : PlainText.MEDIA_TYPE;
    }
}
