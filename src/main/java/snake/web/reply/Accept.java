package snake.web.reply;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** Chooses among the media types that a resource offers. */
public final class Accept {
    private record Match(MediaType offer, double quality, int specificity) {}

    private Accept() {}

    /** The offer that the client likes best, and the first of equals; empty if it takes none. */
    public static Optional<MediaType> choose(HttpServletRequest request, List<MediaType> offers) {
        String header = request.getHeader(HttpHeaders.ACCEPT);
        if (header == null || header.isBlank() || header.equals(MediaType.ALL_VALUE)) {
            return Optional.of(offers.get(0));
        }
        List<MediaType> ranges = ranges(request);
        return offers.stream()
                .flatMap(offer -> match(offer, ranges).stream())
                .filter(match -> match.quality() > 0)
                .max(comparingDouble(Match::quality).thenComparingInt(Match::specificity))
                .map(Match::offer);
    }

    private static List<MediaType> ranges(HttpServletRequest request) {
        try {
            return MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT)));
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    /** The most specific range that covers an offer gives its quality (RFC 9110, section 12.5.1). */
    private static Optional<Match> match(MediaType offer, List<MediaType> ranges) {
        return ranges.stream()
                .filter(range -> range.includes(offer))
                .map(range -> new Match(offer, range.getQualityValue(), specificity(range)))
                .max(comparingInt(Match::specificity));
    }

    private static int specificity(MediaType range) {
        return (range.isWildcardType() ? 0 : 1) + (range.isWildcardSubtype() ? 0 : 1);
    }
}
