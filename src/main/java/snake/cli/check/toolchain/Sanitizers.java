package snake.cli.check.toolchain;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.submission.Sources;

/** Switches on the address and undefined-behaviour sanitizers, and summarises their reports. */
final class Sanitizers {
    /**
     * These options leave out three checks that a right program fails in a game without apples: it may declare an empty
     * array, or pass a null pointer with a length of 0. The library's assertions are switched on, to catch a bad index
     * or an empty queue that stays within allocated memory.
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
     * Leaks and the wrong form of delete are ignored, because the program is about to exit. Preloaded libraries, such
     * as that of stdbuf, are removed because the address sanitizer does not start behind one.
     */
    static final Map<String, String> ENVIRONMENT = Map.of(
            "ASAN_OPTIONS",
                    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
                            + ":handle_abort=1:print_legend=0:color=never",
            "UBSAN_OPTIONS", "print_stacktrace=1:color=never",
            "LD_PRELOAD", "",
            "DYLD_INSERT_LIBRARIES", "");

    /** The most exact pattern comes first, because a failed assertion is also reported as an abort. */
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

    /** Returns whether the stack was full. The sanitizers' larger frames can fill it in a program that is right. */
    static boolean overflowedTheStack(String errors) {
        return errors.contains("AddressSanitizer: stack-overflow");
    }

    /**
     * Returns the error with the innermost line of the solver's own code. It returns null if there is no such line, as
     * when the sanitizer itself cannot start on this system.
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
