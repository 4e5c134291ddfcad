package snake.cli.check.toolchain;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.submission.Sources;

/** The address and undefined-behaviour sanitizers: how they are switched on, and what their reports come to. */
final class Sanitizers {
    /**
     * Three checks are left out. They object to what a game without apples makes a right program do: declare an array of
     * no elements, or hand a null pointer and a length of 0 to a function. The library's assertions catch a bad
     * index or an empty queue that stays within allocated memory.
     */
    static final List<String> COMPILER_OPTIONS = List.of(
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize=vla-bound,nonnull-attribute,pointer-overflow",
            "-fno-sanitize-recover=all",
            "-I.toolchain/checked",
            "-include",
            "assertions.h");

    /**
     * A leak, or the wrong form of delete, is no fault in a program that is about to exit. The address sanitizer does not
     * start behind a preloaded library, such as that of stdbuf.
     */
    static final Map<String, String> ENVIRONMENT = Map.of(
            "ASAN_OPTIONS",
                    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
                            + ":handle_abort=1:print_legend=0:color=never",
            "UBSAN_OPTIONS", "print_stacktrace=1:color=never",
            "LD_PRELOAD", "",
            "DYLD_INSERT_LIBRARIES", "");

    /** The most exact first: a failed assertion is also reported as an abort. */
    private static final List<Pattern> FAULTS = Stream.of(
                    "(?m)^.*:\\d+:\\d+: runtime error: (.+)",
                    "(Assertion '.+' failed)",
                    "(?:_LIBCPP_ASSERT '.+' failed\\.|assertion .+ failed:) (.+)",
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
    static @Nullable String summarize(String errors, Sources sources) {
        for (Pattern pattern : FAULTS) {
            Matcher fault = pattern.matcher(errors);
            Optional<Sources.Line> line =
                    fault.find() ? sources.firstLineIn(errors.substring(fault.start())) : Optional.empty();
            if (line.isPresent()) {
                String what = ADDRESS.matcher(fault.group(1)).replaceAll("");
                return line.get().location() + ": " + what + "\n    "
                        + line.get().code();
            }
        }
        return null;
    }
}
