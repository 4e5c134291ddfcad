package snake.cli.toolchain;

import java.util.ArrayList;
import java.util.List;
import snake.cli.submission.Language;
import snake.cli.submission.SourceFile;
import snake.cli.submission.Sources;

/**
 * The C or C++ that a judge's GCC accepts, in options for any GCC or Clang.
 *
 * @param standards tried in turn, since each refuses some programs that another accepts
 * @param tolerated what that GCC only warns of, and Clang or a later GCC refuses even under {@code -w}
 * @param trial a source that prints a line, and then reads just past its memory
 */
record Dialect(List<String> compilers, List<List<String>> standards, List<String> tolerated, Sources trial) {
    private static final String TRIAL = """
            #include <stdio.h>
            #include <stdlib.h>
            int main(void) {
                volatile char *cells = (char *) calloc(1, 1);
                puts("works");
                return cells[1] & 0;
            }
            """;

    static final Dialect C = new Dialect(
            List.of("gcc", "clang", "cc"),
            List.of(List.of("-std=gnu11"), List.of("-std=gnu2x")),
            List.of(
                    "implicit-function-declaration",
                    "implicit-int",
                    "int-conversion",
                    "incompatible-pointer-types",
                    "incompatible-function-pointer-types",
                    "declaration-missing-parameter-type",
                    "return-mismatch",
                    "return-type"),
            trial(Language.C, "submitted.c", TRIAL));

    static final Dialect CPP = new Dialect(
            List.of("g++", "clang++", "c++"),
            List.of(
                    List.of("-std=gnu++17"),
                    List.of("-std=gnu++14"),
                    List.of("-std=gnu++20"),
                    // A global such as "queue" may collide with a header that only libc++ brings in unasked.
                    List.of("-std=gnu++14", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES")),
            List.of("narrowing", "register", "return-type", "reserved-user-defined-literal"),
            trial(Language.CPP, "submitted.cpp", "#include <cstddef>\n" + TRIAL));

    List<String> options(List<String> standard) {
        List<String> options = new ArrayList<>(standard);
        options.addAll(List.of("-w", "-DONLINE_JUDGE"));
        tolerated.forEach(warning -> options.add("-Wno-" + warning));
        return options;
    }

    private static Sources trial(Language language, String name, String text) {
        return new Sources(language, List.of(new SourceFile(name, name, text)));
    }
}
