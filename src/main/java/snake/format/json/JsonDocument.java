package snake.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import snake.format.support.Source;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/** Sees that a body is exactly one JSON value within the parser's limits, and words the error if it is not. */
final class JsonDocument {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_NUMBER_LENGTH = 100;
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_STRING_LENGTH = 8_192;
    private static final int QUOTED_BYTES_BEFORE = 16;
    private static final int QUOTED_BYTES = 24;

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            // Comparing a name with a known one is then comparing two references.
            .enable(TokenStreamFactory.Feature.INTERN_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNumberLength(MAX_NUMBER_LENGTH)
                    .maxNameLength(MAX_NAME_LENGTH)
                    .maxStringLength(MAX_STRING_LENGTH)
                    .build())
            .build();

    private JsonDocument() {}

    static JsonParser open(Source source) {
        return PARSERS.createParser(ObjectReadContext.empty(), source.open());
    }

    /** Calls {@code reader} on the value's first token; it must stop on the last. */
    static <T> T read(Source source, Function<JsonParser, T> reader) {
        try (JsonParser parser = open(source)) {
            return read(source, parser, reader);
        } catch (JacksonException unknownEncoding) {
            throw unreadable(Fault.of(FaultCode.NOT_TEXT, "text.binary"), 1);
        }
    }

    private static <T> T read(Source source, JsonParser parser, Function<JsonParser, T> reader) {
        try {
            if (parser.nextToken() == null) {
                throw unreadable(Fault.of(FaultCode.EMPTY_BODY, "body.empty"), 1);
            }
            boolean startsWithNumber = parser.currentToken().isNumeric();
            T value = reader.apply(parser);
            if (hasMore(parser)) {
                String key = startsWithNumber ? "json.likeText" : "json.trailing";
                throw unreadable(Fault.of(FaultCode.TRAILING_CONTENT, key), line(parser));
            }
            return value;
        } catch (StreamConstraintsException e) {
            Fault fault = Fault.of(
                    FaultCode.PARSER_LIMIT,
                    "json.limit",
                    MAX_DEPTH,
                    MAX_NUMBER_LENGTH,
                    MAX_NAME_LENGTH,
                    MAX_STRING_LENGTH);
            throw unreadable(fault, line(parser));
        } catch (UnexpectedEndOfInputException e) {
            throw unreadable(Fault.of(FaultCode.MALFORMED_JSON, "json.endsEarly"), line(parser));
        } catch (JacksonException e) {
            throw unreadable(syntaxFault(source, parser.currentLocation()), line(parser));
        }
    }

    private static boolean hasMore(JsonParser parser) {
        try {
            return parser.nextToken() != null;
        } catch (JacksonException notEvenJson) {
            return true;
        }
    }

    /** Jackson's own messages name its classes and are English only, so the place is quoted instead. */
    private static Fault syntaxFault(Source source, TokenStreamLocation location) {
        if (location.getByteOffset() < 0) {
            return Fault.of(FaultCode.MALFORMED_JSON, "json.syntax");
        }
        try (InputStream bytes = source.open()) {
            bytes.skipNBytes(Math.max(0, location.getByteOffset() - QUOTED_BYTES_BEFORE));
            String around = new String(bytes.readNBytes(QUOTED_BYTES), UTF_8).replaceAll("\\s+", " ");
            return Fault.of(FaultCode.MALFORMED_JSON, "json.syntaxNear", Fault.quote(around.strip()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int line(JsonParser parser) {
        return parser.currentLocation().getLineNr();
    }

    private static BadInputException unreadable(Fault fault, int line) {
        return BadInputException.unreadable(List.of(fault.at("", line)));
    }
}
