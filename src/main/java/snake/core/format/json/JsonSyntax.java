package snake.core.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.apache.commons.io.input.ReaderInputStream;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Sets the JSON parser's limits, and reports a body that is not exactly one JSON value within them. */
public final class JsonSyntax {
    static final long ANY_NUMBER_OF_TOKENS = -1;

    private static final int MAX_DEPTH = 32;
    private static final int MAX_NUMBER_LENGTH = 100;
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_STRING_LENGTH = 8_192;
    private static final int QUOTED_BYTES_BEFORE = 16;
    private static final int QUOTED_BYTES = 24;

    private static final ObjectReader ANY_JSON = new JsonMapper(parsers(ANY_NUMBER_OF_TOKENS)).reader();

    private JsonSyntax() {}

    /** Every reader of a request takes its parsers from here, so that all have the same limits. */
    public static JsonFactory parsers(long maxTokens) {
        return JsonFactory.builder()
                .recyclerPool(JsonRecyclerPools.sharedBoundedPool())
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxNumberLength(MAX_NUMBER_LENGTH)
                        .maxNameLength(MAX_NAME_LENGTH)
                        .maxStringLength(MAX_STRING_LENGTH)
                        .maxTokenCount(maxTokens)
                        .build())
                .build();
    }

    static JsonParser open(byte[] json) {
        return open(ANY_JSON, json);
    }

    static JsonParser open(ObjectReader reader, byte[] json) {
        try {
            return reader.createParser(json);
        } catch (JacksonException unknownEncoding) {
            throw notText();
        }
    }

    /** Converts JSON to UTF-8, because Jackson gives byte offsets only for that encoding. */
    static byte[] inUtf8(byte[] json) {
        try (JsonParser parser = open(json)) {
            if (!(parser.streamReadInputSource() instanceof Reader text)) {
                return json;
            }
            // A game is ASCII, so it shrinks in UTF-8. Text that grows is refused, as it would exceed its reserved
            // memory.
            InputStream utf8 = ReaderInputStream.builder()
                    .setReader(text)
                    .setCharset(UTF_8)
                    .get();
            byte[] shrunk = utf8.readNBytes(json.length);
            if (utf8.read() >= 0) {
                throw notText();
            }
            return shrunk;
        } catch (IOException e) {
            throw notText();
        }
    }

    /** Throws {@link BadInputException} unless the syntax is valid. */
    public static void check(byte[] json) {
        try (JsonParser parser = open(json)) {
            try {
                checkOneValue(parser);
            } catch (StreamConstraintsException e) {
                Fault fault = Fault.of(
                        FaultCode.PARSER_LIMIT,
                        "json.limit",
                        MAX_DEPTH,
                        MAX_NUMBER_LENGTH,
                        MAX_NAME_LENGTH,
                        MAX_STRING_LENGTH);
                throw broken(fault, parser);
            } catch (UnexpectedEndOfInputException e) {
                throw broken(Fault.of(FaultCode.MALFORMED_JSON, "json.endsEarly"), parser);
            } catch (JacksonException e) {
                throw broken(faultNear(json, (int) parser.currentLocation().getByteOffset()), parser);
            }
        }
    }

    /** Moves to the value's last token. Unlike {@code skipChildren}, it also applies the limit on a string's length. */
    static void skipValue(JsonParser parser) {
        int depth = 0;
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                parser.getString();
            }
            depth += (token.isStructStart() ? 1 : 0) - (token.isStructEnd() ? 1 : 0);
            if (depth == 0) {
                return;
            }
        }
    }

    static BadInputException broken(Fault fault, JsonParser parser) {
        return BadInputException.unreadable(
                fault.at("", parser.currentLocation().getLineNr()));
    }

    private static BadInputException notText() {
        return BadInputException.unreadable(
                Fault.of(FaultCode.NOT_TEXT, "text.binary").at("", 1));
    }

    private static void checkOneValue(JsonParser parser) {
        JsonToken first = parser.nextToken();
        if (first == null) {
            throw BadInputException.emptyBody();
        }
        skipValue(parser);
        if (hasMore(parser)) {
            throw broken(
                    Fault.of(FaultCode.TRAILING_CONTENT, first.isNumeric() ? "json.likeText" : "json.trailing"),
                    parser);
        }
    }

    private static boolean hasMore(JsonParser parser) {
        try {
            return parser.nextToken() != null;
        } catch (JacksonException notEvenJson) {
            return true;
        }
    }

    /** Quotes the text around a syntax error, because Jackson's own messages name its classes and are English only. */
    private static Fault faultNear(byte[] json, int offset) {
        if (offset < 0) {
            return Fault.of(FaultCode.MALFORMED_JSON, "json.syntax");
        }
        int from = Math.max(0, offset - QUOTED_BYTES_BEFORE);
        String around = new String(json, from, Math.min(QUOTED_BYTES, json.length - from), UTF_8);
        return Fault.of(
                FaultCode.MALFORMED_JSON,
                "json.syntaxNear",
                Fault.quote(around.replaceAll("\\s+", " ").strip()));
    }
}
