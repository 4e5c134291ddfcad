package snake.web.reply;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.server.NotAcceptableStatusException;

/**
 * Gives a controller the request's {@code Accept} header. Spring's {@code produces} would refuse a request before it is
 * read, and that 406 would hide a more useful error.
 */
public record Accept(List<MediaType> ranges) {

    private static final Accept ANYTHING = new Accept(List.of(MediaType.ALL));

    private record Match(MediaType offer, double quality, int specificity) {}

    static Accept of(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.ACCEPT);
        if (header == null || header.isBlank() || header.equals(MediaType.ALL_VALUE)) {
            return ANYTHING;
        }
        try {
            return new Accept(MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT))));
        } catch (IllegalArgumentException malformed) {
            return new Accept(List.of());
        }
    }

    /** Returns the offer that the client prefers, or the earliest in a tie. If it accepts none, the reply is a 406. */
    public MediaType choose(MediaType... offers) {
        MediaType chosen = equals(ANYTHING)
                ? offers[0]
                : Stream.of(offers)
                        .flatMap(offer -> match(offer).stream())
                        .filter(match -> match.quality() > 0)
                        .max(comparingDouble(Match::quality).thenComparingInt(Match::specificity))
                        .map(Match::offer)
                        .orElseThrow(() -> new NotAcceptableStatusException(List.of(offers)));
        return chosen.equals(MediaType.TEXT_PLAIN) ? PlainText.MEDIA_TYPE : chosen;
    }

    /** The most specific range that covers an offer gives its quality (RFC 9110, section 12.5.1). */
    private Optional<Match> match(MediaType offer) {
        return ranges.stream()
                .filter(range -> range.includes(offer))
                .map(range -> new Match(offer, range.getQualityValue(), specificity(range)))
                .max(comparingInt(Match::specificity));
    }

    private static int specificity(MediaType range) {
        return (range.isWildcardType() ? 0 : 1) + (range.isWildcardSubtype() ? 0 : 1);
    }
}
