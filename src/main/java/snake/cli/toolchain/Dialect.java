package snake.cli.toolchain;

import java.util.List;
import java.util.stream.Stream;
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
record Dialect(List<String> compilers, List<String> standards, List<String> tolerated, Sources trial) {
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
            List.of("gnu11", "gnu2x"),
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
            List.of("gnu++17", "gnu++14", "gnu++20"),
            List.of("narrowing", "register", "return-type", "reserved-user-defined-literal"),
            trial(Language.CPP, "submitted.cpp", "#include <cstddef>\n" + TRIAL));

    List<String> options(String standard) {
        return Stream.concat(
                        Stream.of("-std=" + standard, "-w", "-DONLINE_JUDGE"),
                        tolerated.stream().map(warning -> "-Wno-" + warning))
                .toList();
    }

    private static Sources trial(Language language, String name, String text) {
        return new Sources(language, List.of(new SourceFile(name, name, text)));
    }
}
