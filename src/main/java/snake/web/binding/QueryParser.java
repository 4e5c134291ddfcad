package snake.web.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/**
 * A request's query parameters, read strictly. A faulty one is noted and gives null, so that {@link
 * #throwIfFaulty} can report them all at once.
 */
public final class QueryParser {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]+");

    private final HttpServletRequest request;
    private final Map<String, List<String>> values = new HashMap<>();
    private final Faults faults = new Faults("");

    QueryParser(HttpServletRequest request, List<String> known) {
        this.request = request;
        String query = request.getQueryString();
        for (String pair : query == null ? List.<String>of() : List.of(query.split("&", -1))) {
            String[] nameAndValue = pair.split("=", 2);
            String name = decode(nameAndValue[0]);
            if (known.contains(name)) {
                String value = nameAndValue.length == 2 ? decode(nameAndValue[1]) : "";
                values.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
            } else if (!pair.isEmpty()) {
                String key = known.isEmpty() ? "parameter.noneTaken" : "parameter.unknown";
                report(Fault.quote(name), HttpFaultCode.UNKNOWN_PARAMETER, key, String.join(", ", known));
            }
        }
    }

    /** For a rule that depends on more than the query. */
    public HttpServletRequest request() {
        return request;
    }

    /** One of {@code options}, which are in lower case. */
    @Nullable
    String choice(String name, Set<String> options) {
        String value = text(name);
        return value != null && isOption(name, value, options) ? value.toLowerCase(Locale.ROOT) : null;
    }

    /** Any of {@code options}, separated by commas or given one by one. */
    Set<String> choices(String name, Set<String> options) {
        Set<String> chosen = new HashSet<>();
        for (String list : values.getOrDefault(name, List.of())) {
            for (String value : list.split(",", -1)) {
                if (!value.isEmpty() && isOption(name, value, options)) {
                    chosen.add(value.toLowerCase(Locale.ROOT));
                }
            }
        }
        return chosen;
    }

    @Nullable
    String number(String name, long min, long max) {
        String text = text(name);
        if (text == null) {
            return null;
        }
        if (!INTEGER.matcher(text).matches()) {
            report(name, FaultCode.NOT_AN_INTEGER, "parameter.notWhole", Fault.quote(text));
            return null;
        }
        Long value = parse(text);
        if (value == null || value < min || value > max) {
            report(name, FaultCode.OUT_OF_RANGE, "parameter.outOfRange", Fault.quote(text), min, max);
            return null;
        }
        return text;
    }

    /** Reports the parameter if it was given, as meaningless without {@code needed}. */
    void refuseWithout(String name, String needed) {
        if (values.containsKey(name)) {
            report(name, HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.needs", needed);
        }
    }

    void require(String name) {
        if (!values.containsKey(name)) {
            report(name, FaultCode.MISSING, "parameter.missing");
        }
    }

    /** The message's first argument is the parameter's name. */
    public void report(String name, Fault.Code code, String messageKey, Object... arguments) {
        List<Object> all = new ArrayList<>(List.of(arguments));
        all.add(0, name);
        faults.add(Fault.of(code, messageKey, all.toArray()).inParameter(name));
    }

    void throwIfFaulty() {
        if (!faults.isEmpty()) {
            throw new ProblemException(ProblemType.INVALID_PARAMETER, faults.inOrderFound());
        }
    }

    @Nullable
    String text(String name) {
        List<String> given = values.getOrDefault(name, List.of());
        if (given.size() > 1) {
            report(name, HttpFaultCode.REPEATED_PARAMETER, "parameter.repeated");
        }
        return given.isEmpty() ? null : given.get(0);
    }

    private boolean isOption(String name, String value, Set<String> options) {
        boolean known = options.contains(value.toLowerCase(Locale.ROOT));
        if (!known) {
            report(
                    name,
                    FaultCode.UNKNOWN_VALUE,
                    "parameter.unknownValue",
                    Fault.quote(value),
                    String.join(", ", options));
        }
        return known;
    }

    private static @Nullable Long parse(String digits) {
        try {
            return Long.valueOf(digits);
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }

    /** A broken escape is left as typed. No name or value has a percent sign, so it is then reported as unknown. */
    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            return text;
        }
    }
}
