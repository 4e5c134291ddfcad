package snake.format.json;

import static snake.game.GameDraft.UNKNOWN;

import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import snake.format.support.WholeNumbers;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.game.Term;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonParser.NumberType;
import tools.jackson.core.JsonToken;

/**
 * Reads the JSON value that a parser stands on, strictly. A value of the wrong kind is reported and passed over, so
 * that the read goes on and finds the other faults too.
 */
final class JsonValues {
    private final JsonParser parser;
    private final Faults faults;

    JsonValues(JsonParser parser, Faults faults) {
        this.parser = parser;
        this.faults = faults;
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    boolean isNull() {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    void skip() {
        parser.skipChildren();
    }

    /** The number, or {@code UNKNOWN}. */
    long wholeNumber(Term what) {
        if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getNumberType() == NumberType.INT) {
            return parser.getIntValue();
        }
        boolean isString = parser.hasToken(JsonToken.VALUE_STRING);
        if (!isString && !parser.currentToken().isNumeric()) {
            reportWrongType(what, "json.notNumber");
            return UNKNOWN;
        }
        String text = parser.getString();
        boolean typed = isString || parser.hasToken(JsonToken.VALUE_NUMBER_INT);
        long value = typed ? WholeNumbers.ofTyped(text) : WholeNumbers.ofJson(text);
        if (value == UNKNOWN && !faults.isFull()) {
            report(typed ? WholeNumbers.typedFault(what, text) : WholeNumbers.jsonFault(what, text));
        }
        return value;
    }

    @Nullable
    String string(Term what) {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.getString();
        }
        reportWrongType(what, "json.notString");
        return null;
    }

    /** Calls {@code element} on each element up to the limit, and returns how many there were; -1 for no array. */
    int elements(Term what, int most, IntConsumer element) {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            reportWrongType(what, "json.notArray");
            return -1;
        }
        int line = line();
        int count = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
            if (count < most) {
                element.accept(count);
            } else {
                skip();
            }
        }
        if (count > most) {
            faults.addForemost(
                    Fault.of(FaultCode.TOO_MANY, "count.tooMany", what, most).at(pointer(), line));
        }
        return count;
    }

    /** The members of an object that may have {@code names}, of which the first {@code required} must be there. */
    Members members(Term what, List<String> names, int required) {
        boolean isObject = parser.hasToken(JsonToken.START_OBJECT);
        if (!isObject) {
            report(Fault.of(FaultCode.WRONG_TYPE, "json.notObject", what, shown(), String.join(", ", names)));
            skip();
        }
        return new Members(names, required, isObject);
    }

    /** Reports a fault of the value that the parser stands on, or has just passed. */
    void report(Fault fault) {
        if (!faults.isFull()) {
            faults.add(fault.at(pointer(), line()));
        }
    }

    private void reportWrongType(Term what, String key) {
        report(
                isNull()
                        ? Fault.of(FaultCode.MISSING, "json.null", what)
                        : Fault.of(FaultCode.WRONG_TYPE, key, what, shown()));
        skip();
    }

    private String shown() {
        return switch (parser.currentToken()) {
            case START_OBJECT -> "{…}";
            case START_ARRAY -> "[…]";
            case VALUE_STRING -> '"' + Fault.quote(parser.getString()) + '"';
            default -> Fault.quote(parser.getString());
        };
    }

    private String pointer() {
        return parser.streamReadContext().pathAsPointer().toString();
    }

    /** Walks an object's known members, and reports the unknown, the repeated and the missing. */
    final class Members {
        private final List<String> names;
        private final int required;
        private final boolean isObject;
        /** Bit i is set once names[i] has been met. */
        private int seen;

        private Members(List<String> names, int required, boolean isObject) {
            this.names = names;
            this.required = required;
            this.isObject = isObject;
        }

        /** Moves to the next member's value and returns its name; null after the last. */
        @Nullable
        String next() {
            if (!isObject) {
                return null;
            }
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                int index = names.indexOf(name);
                if (index >= 0 && !has(index)) {
                    seen |= 1 << index;
                    return name;
                }
                reportUnwanted(name, index >= 0);
                skip();
            }
            reportMissing();
            return null;
        }

        private boolean has(int index) {
            return (seen & (1 << index)) != 0;
        }

        private void reportUnwanted(String name, boolean repeated) {
            if (faults.isFull()) {
                return;
            }
            report(
                    repeated
                            ? Fault.of(FaultCode.REPEATED_MEMBER, "json.repeated", name)
                            : Fault.of(
                                    FaultCode.UNKNOWN_MEMBER,
                                    "json.unknown",
                                    Fault.quote(name),
                                    String.join(", ", names)));
        }

        private void reportMissing() {
            for (int index = 0; index < required && !faults.isFull(); index++) {
                if (!has(index)) {
                    String name = names.get(index);
                    faults.add(Fault.of(FaultCode.MISSING, "json.missing", name).at(pointer() + "/" + name, line()));
                }
            }
        }
    }
}
