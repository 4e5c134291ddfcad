package snake.core.format.json;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snake.core.format.support.DirectionSpelling;
import snake.core.format.support.WholeNumbers;
import snake.core.game.Direction;
import snake.core.game.Growth;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Term;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Collects Jackson's errors during one binding as faults, and lets Jackson go on past each wrong number or string. */
final class FaultCollector extends DeserializationProblemHandler {
    /** Jackson goes on with these in place of a wrong value. The record that receives one is thrown away. */
    private static final Map<Class<?>, Object> STAND_INS = Map.of(
            int.class,
            0,
            long.class,
            0L,
            Long.class,
            0L,
            String.class,
            "",
            Direction.class,
            Direction.LEFT,
            Growth.class,
            Growth.APPLES);

    private final Faults faults = new Faults();
    private final Term whole;

    FaultCollector(Term whole) {
        this.whole = whole;
    }

    List<Fault> faults() {
        return faults.toList();
    }

    @Override
    public boolean handleUnknownProperty(
            DeserializationContext context, JsonParser parser, ValueDeserializer<?> reader, Object type, String name) {
        add(unknownMember(name, reader.handledType(), parser), parser);
        // Binding stops at an unknown object, because skipping it would keep all its names to detect duplicates.
        if (parser.currentToken().isStructStart() || faults.isFull()) {
            throw UnrecognizedPropertyException.from(parser, type, name, List.of());
        }
        return true;
    }

    @Override
    public Object handleUnexpectedToken(
            DeserializationContext context, JavaType type, JsonToken token, JsonParser parser, String message) {
        Object standIn = STAND_INS.get(type.getRawClass());
        if (standIn == null || !token.isScalarValue() || faults.isFull()) {
            return NOT_HANDLED;
        }
        add(wrongValue(type.getRawClass(), parser), parser);
        return standIn;
    }

    /** Adds the fault at which Jackson gave up, given JSON whose syntax is valid. */
    void add(JacksonException refusal, JsonParser parser) {
        if (refusal instanceof StreamConstraintsException) {
            long maxTokens = parser.streamReadConstraints().getMaxTokenCount();
            throw JsonSyntax.broken(Fault.of(FaultCode.PARSER_LIMIT, "json.tooManyTokens", maxTokens), parser);
        }
        if (refusal instanceof UnrecognizedPropertyException) {
            return; // The handler of unknown members has already added this fault.
        }
        if (refusal instanceof StreamReadException) {
            Fault fault = Fault.of(FaultCode.REPEATED_MEMBER, "json.repeated", Fault.quote(parser.currentName()));
            faults.add(fault.at(pointer(parser), parser.currentLocation().getLineNr()));
        } else if (parser.hasToken(JsonToken.END_OBJECT)) {
            String name = refusal.getPath().get(refusal.getPath().size() - 1).getPropertyName();
            faults.add(
                    Fault.of(FaultCode.MISSING, "json.missing", name).at(pointer(parser) + "/" + name, line(parser)));
        } else if (parser.hasToken(JsonToken.VALUE_NULL)) {
            addNull(parser);
        } else if (refusal instanceof MismatchedInputException mismatch) {
            add(wrongValue(mismatch.getTargetType(), parser), parser);
        } else {
            throw refusal;
        }
    }

    void addNull(JsonParser parser) {
        FaultCode code = parser.streamReadContext().inObject() ? FaultCode.MISSING : FaultCode.WRONG_TYPE;
        add(Fault.of(code, "json.null", term(parser)), parser);
    }

    private Fault wrongValue(Class<?> type, JsonParser parser) {
        Term what = term(parser);
        String text = parser.getString();
        boolean isString = parser.hasToken(JsonToken.VALUE_STRING);
        if (type.isPrimitive() || type == Long.class) {
            if (parser.currentToken().isNumeric()) {
                return WholeNumbers.jsonFault(what, text);
            }
            return isString ? WholeNumbers.typedFault(what, text) : wrongType("json.notNumber", parser);
        }
        if (isString && type == Direction.class) {
            return DirectionSpelling.ANY.fault(text);
        }
        if (isString && type == Growth.class) {
            return Fault.of(FaultCode.UNKNOWN_VALUE, "growth.unknown", Fault.quote(text));
        }
        if (type.isRecord()) {
            return Fault.of(FaultCode.WRONG_TYPE, "json.notObject", what, shown(parser), membersOf(type));
        }
        return wrongType(List.class.isAssignableFrom(type) ? "json.notArray" : "json.notString", parser);
    }

    private Fault wrongType(String messageKey, JsonParser parser) {
        return Fault.of(FaultCode.WRONG_TYPE, messageKey, term(parser), shown(parser));
    }

    private static Fault unknownMember(String name, Class<?> type, JsonParser parser) {
        String value = parser.currentToken().isScalarValue() ? Fault.quote(parser.getString()) : "…";
        return Fault.of(FaultCode.UNKNOWN_MEMBER, "json.unknown", Fault.quote(name), membersOf(type), value);
    }

    private void add(Fault fault, JsonParser parser) {
        faults.add(fault.at(pointer(parser), line(parser)));
    }

    private Term term(JsonParser parser) {
        return pointer(parser).isEmpty() ? whole : Term.at(pointer(parser));
    }

    private static String membersOf(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .collect(joining(", "));
    }

    private static String shown(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> "{…}";
            case START_ARRAY -> "[…]";
            case VALUE_STRING -> '"' + Fault.quote(parser.getString()) + '"';
            default -> Fault.quote(parser.getString());
        };
    }

    private static String pointer(JsonParser parser) {
        return parser.streamReadContext().pathAsPointer().toString();
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }
}
