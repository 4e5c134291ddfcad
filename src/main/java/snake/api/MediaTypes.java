package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import snake.api.http.Accept;
import snake.api.problem.HttpFaultCode;
import snake.api.problem.Refusal;
import snake.api.traffic.RequestBody;
import snake.format.GameFormat;
import snake.game.Fault;

/** The media types that the API reads and writes. */
final class MediaTypes {
    static final String TEXT = "text/plain;charset=UTF-8";

    private static final List<MediaType> JSON_OR_TEXT = List.of(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN);
    /** Clients send these without being told to, so they say nothing about the body. */
    private static final Set<String> VAGUE_TYPES = Set.of(
            "",
            MediaType.TEXT_PLAIN_VALUE,
            MediaType.APPLICATION_OCTET_STREAM_VALUE,
            MediaType.APPLICATION_FORM_URLENCODED_VALUE);

    private MediaTypes() {}

    /** Returns the body's declared type without its parameters, or refuses the request. */
    static String requireReadable(HttpServletRequest request) {
        String header = Objects.requireNonNullElse(request.getContentType(), "");
        int parameters = header.indexOf(';');
        String type = (parameters < 0 ? header : header.substring(0, parameters))
                .strip()
                .toLowerCase(Locale.ROOT);
        if (!type.equals(MediaType.APPLICATION_JSON_VALUE) && !VAGUE_TYPES.contains(type)) {
            throw Refusal.of(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    HttpFaultCode.UNSUPPORTED_MEDIA_TYPE,
                    "http.mediaType",
                    Fault.quote(type));
        }
        return type;
    }

    static boolean isJsonBody(HttpServletRequest request) {
        return !VAGUE_TYPES.contains(requireReadable(request)) || GameFormat.looksLikeJson(RequestBody.of(request));
    }

    /** Ask after the request is validated, so that a 406 never hides a better error. */
    static boolean wantsText(HttpServletRequest request) {
        return choose(request, JSON_OR_TEXT).equals(MediaType.TEXT_PLAIN);
    }

    static MediaType choose(HttpServletRequest request, List<MediaType> offers) {
        return Accept.choose(request, offers)
                .orElseThrow(() -> Refusal.of(
                        HttpStatus.NOT_ACCEPTABLE,
                        HttpFaultCode.NOT_ACCEPTABLE,
                        "http.accept",
                        MediaType.toString(offers)));
    }
}
