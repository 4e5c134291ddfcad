package snake.web.problem;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.springframework.http.HttpStatus;

/**
 * Names the kind of an error reply. Callers match on {@code uri} and {@code title}, so neither ever changes.
 *
 * @param reason the label under which refusals of this kind are counted
 */
public record ProblemType(int status, String uri, String title, String reason) {
    public static final ProblemType UNREADABLE_BODY = named(400, "unreadable-body", "Unreadable body");
    public static final ProblemType INVALID_GAME = named(400, "invalid-game", "Invalid game");
    public static final ProblemType INVALID_PARAMETER = named(400, "invalid-parameter", "Invalid parameter");
    public static final ProblemType BODY_TOO_LARGE = named(413, "body-too-large", "Body too large");
    public static final ProblemType REPLY_TOO_LARGE = named(422, "reply-too-large", "Reply too large");
    public static final ProblemType BUSY = named(503, "busy", "Busy");

    /** Each of these types has a page at its {@code uri}. */
    public static final List<ProblemType> NAMED =
            List.of(UNREADABLE_BODY, INVALID_GAME, INVALID_PARAMETER, BODY_TOO_LARGE, REPLY_TOO_LARGE, BUSY);

    /** Returns the type {@code about:blank}, for an error that its HTTP status describes fully. */
    public static ProblemType of(HttpStatus status) {
        String reason = status.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return new ProblemType(status.value(), "about:blank", status.getReasonPhrase(), reason);
    }

    URI uriUnder(String contextPath) {
        return URI.create(NAMED.contains(this) ? contextPath + uri : uri);
    }

    private static ProblemType named(int status, String name, String title) {
        return new ProblemType(status, "/problems/" + name, title, name);
    }
}
