package snake.cli.toolchain;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The address and undefined-behaviour sanitizers: how they are switched on, and what their reports come to. */
final class Sanitizers {
    /** The assertions of libstdc++ catch a bad index or an empty queue that stays within allocated memory. */
    static final List<String> COMPILER_OPTIONS =
            List.of("-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");

    /** A leak is no fault in a program that is about to exit. */
    static final Map<String, String> ENVIRONMENT = Map.of(
            "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:color=never",
            "UBSAN_OPTIONS", "print_stacktrace=1:color=never");

    /** The most exact first: a failed assertion is also reported as an abort. */
    private static final List<Pattern> FAULTS = Stream.of(
                    "(?m)^.*:\\d+:\\d+: runtime error: (.+)",
                    "(Assertion '.+' failed)",
                    "terminate called after throwing an instance of '(.+)'",
                    "ERROR: (AddressSanitizer: [\\w-]+)")
            .map(Pattern::compile)
            .toList();

    /** An address differs from run to run, and tells a solver nothing. */
    private static final Pattern ADDRESS = Pattern.compile(" 0x\\p{XDigit}+");

    private Sanitizers() {}

    /**
     * The fault, with the innermost line of the solver's own. Null without such a line, as when the sanitizer itself
     * cannot start on this system.
     */
    static @Nullable String summarize(String errors, SourceFile source) {
        Pattern location = Pattern.compile(Pattern.quote(source.name()) + ":(\\d{1,9})");
        for (Pattern pattern : FAULTS) {
            Matcher fault = pattern.matcher(errors);
            Matcher place = location.matcher(errors);
            if (fault.find() && place.find(fault.start())) {
                int line = Integer.parseInt(place.group(1));
                String code = source.text()
                        .lines()
                        .skip(Math.max(0, line - 1))
                        .findFirst()
                        .orElse("");
                return source.name() + ":" + line + ": "
                        + ADDRESS.matcher(fault.group(1)).replaceAll("") + "\n    " + code.strip();
            }
        }
        return null;
    }
}
