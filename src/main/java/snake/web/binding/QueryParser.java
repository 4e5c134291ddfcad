package snake.web.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.web.problem.HttpFaultCode;

/** A query string, read strictly. A faulty parameter is noted and gives null, so that all can be reported at once. */
final class QueryParser {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]+");

    private record Pair(String name, String value) {}

    private final List<Pair> pairs = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();

    /** Each {@code name=value} among the choices, given or by default. */
    private final Set<String> inForce = new HashSet<>();

    QueryParser(@Nullable String query) {
        for (String pair : StringUtils.delimitedListToStringArray(query, "&")) {
            String[] nameAndValue = pair.split("=", 2);
            if (!pair.isEmpty()) {
                pairs.add(new Pair(decode(nameAndValue[0]), nameAndValue.length == 2 ? decode(nameAndValue[1]) : ""));
            }
        }
    }

    void refuseAllBut(List<String> known) {
        String key = known.isEmpty() ? "parameter.noneTaken" : "parameter.unknown";
        for (Pair pair : pairs) {
            if (!known.contains(pair.name())) {
                report(Fault.quote(pair.name()), HttpFaultCode.UNKNOWN_PARAMETER, key, String.join(", ", known));
            }
        }
    }

    List<String> given(String name) {
        List<String> values = new ArrayList<>();
        for (Pair pair : pairs) {
            if (pair.name().equals(name)) {
                values.add(pair.value());
            }
        }
        return values;
    }

    @Nullable
    String text(String name) {
        List<String> given = given(name);
        if (given.size() > 1) {
            report(name, HttpFaultCode.REPEATED_PARAMETER, "parameter.repeated");
        }
        return given.isEmpty() ? null : given.get(0);
    }

    @Nullable
    String wholeNumber(String name) {
        String text = text(name);
        if (text != null && !INTEGER.matcher(text).matches()) {
            report(name, FaultCode.NOT_AN_INTEGER, "parameter.notWhole", Fault.quote(text));
            return null;
        }
        return text;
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
        for (String list : given(name)) {
            for (String value : list.split(",", -1)) {
                if (!value.isEmpty() && isOption(name, value, options)) {
                    chosen.add(value.toLowerCase(Locale.ROOT));
                }
            }
        }
        return chosen;
    }

    void putInForce(String name, String value) {
        inForce.add(name + "=" + value);
    }

    /** Whether {@code needed} is in force. If not, the parameter is reported if it was given. */
    boolean isMeaningful(String name, String needed) {
        if (!inForce.contains(needed) && !given(name).isEmpty()) {
            faults.add(QueryFaults.conflict(name, "parameter.needs", needed));
        }
        return inForce.contains(needed);
    }

    void report(String name, Fault.Code code, String messageKey, Object... arguments) {
        faults.add(QueryFaults.of(name, code, messageKey, arguments));
    }

    /** Those noted so far. The binder adds to them. */
    List<Fault> faults() {
        return faults;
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

    /** A broken escape is left as typed. No name or value has a percent sign, so it is then reported as unknown. */
    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            return text;
        }
    }
}
