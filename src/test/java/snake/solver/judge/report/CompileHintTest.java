package snake.solver.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The errors were recorded from GCC 12, Clang 14 and Python 3.11. A ~ in a source stands for a line break. */
class CompileHintTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            if True:~\u00A0\u00A0print(9) | SyntaxError: invalid non-printable character U+00A0             | no-break spaces
            int main() {~\u00A0return 0;  | main.c:2:1: error: stray ‘\\302’ in program                     | no-break spaces
            int main() {~\u00A0return 0;  | main.c:2:1: error: treating Unicode character as whitespace     | no-break spaces
            1 import sys~2 n = 1~3 exit   | SyntaxError: invalid syntax                                     | start with their numbers
            scanf_s("%d", &n);            | `main.c:(.text+0x1f): undefined reference to ``scanf_s'`        | Visual Studio
            `#include "stdafx.h"`         | main.cpp:1:10: fatal error: stdafx.h: No such file or directory | Visual Studio
            `#include "stdafx.h"`         | main.cpp:1:10: fatal error: 'stdafx.h' file not found           | Visual Studio
            `#include <iostream>`         | main.c:1:10: fatal error: iostream: No such file or directory   | This is C++
            `#include <iostream>`         | main.c:1:10: fatal error: 'iostream' file not found             | This is C++
            using namespace std;          | main.cpp:4:21: error: reference to ‘count’ is ambiguous         | Rename yours
            using namespace std;          | main.cpp:4:21: error: reference to 'count' is ambiguous         | Rename yours
            """)
    void namesTheCauseOfAnError(String source, String errors, String cause) {
        assertThat(CompileHint.find(source.replace('~', '\n'), errors))
                .hasValueSatisfying(
                        hint -> assertThat(hint.sentence(Locale.ENGLISH)).contains(cause));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#include <stdlb.h>`        | main.c:1:10: fatal error: 'stdlb.h' file not found
            `#include <iostream>`       | main.cpp:1:1: error: C++ requires a type specifier for all declarations
            print(9 9) # a\u00A0comment | SyntaxError: invalid syntax
            """)
    void addsNothingToAnErrorThatHasAnotherCause(String source, String errors) {
        assertThat(CompileHint.find(source, errors)).isEmpty();
    }
}
