package snake.cli.check.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These tables write each file as "path: text", with "&&" between files and "~" for a line break. */
class SourceSelectionTest {

    private static final String TYPED = "n = int(input())\nif n < 2:\n    print('a & b')\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main.py: print(input()) && spare.py: def f():~  print(1)                  | main.py PROGRAM
            main.py: print(input()) && generator.py: print(6)                         | main.py PROGRAM
            main.py: import io2~io2.f() && io2.py: def f():~  print(input())          | main.py PROGRAM
            main.py: from . import (~  a,~  b)~b.f() && a.py: n = 1 && b.py: f = input | main.py PROGRAM
            main.js: require('./lib').f() && lib/index.js: exports.f = () => stdin    | main.js PROGRAM
            main.c: int main() { scanf(); } && make.py: print(6)                      | main.c PROGRAM
            main.py.txt: print(input()) && input.txt: 6                               | main.py.txt PROGRAM
            test.py: print(input())                                                   | test.py PROGRAM
            contest.py: print(input()) && b.py: n = 1                                 | contest.py PROGRAM
            SnakeTest.java: void main() {} && Snake.java: class Snake {}              | SnakeTest.java LIKELY_TEST
            tests/a.py: import b~b.f() && b.py: f = input                             | tests/a.py LIKELY_TEST
            a.spec.js: require('./a').f() && a.js: exports.f = () => stdin            | a.spec.js LIKELY_TEST
            coding_test.py: print(input()) && generator.py: print(6)                  | coding_test.py LIKELY_TEST
            a.py: while True: pass                                                    | a.py PROGRAM
            a.c: int main( {                                                          | a.c PROGRAM
            board.py: '''~Rules.~'''~def f():~  input() && main.docx: x                  | board.py LIKELY_MODULE
            game.c: int f() {} && game.h: int f();                                    | game.c LIKELY_MODULE
            code.txt: #include <stdio.h>~int main() {} && notes.txt: Done.            | code.txt TYPED_CODE
            """)
    void tellsProgramsFromModules(String submission, String expected) {
        assertThat(select(submission))
                .extracting(program -> program.file() + " " + program.kind())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            snake/__main__.py: from .rules import f~f() && snake/rules.py: f = input          | -m package/submitted.py package/rules.py
            __main__.py: from . import rules~rules.f() && rules.py: f = input                 | -m package/submitted.py package/rules.py
            a.zip/src/snake/main.py: from snake.rules import f~f() && a.zip/src/snake/rules.py: f = input | -m snake/submitted.py snake/rules.py
            snake/main.py: from snake import rules~rules.f() && snake/rules.py: f = input     | -m snake/submitted.py snake/rules.py
            main.py: from snake.rules import f~f() && rules.py: f = input                     | -m snake/submitted.py snake/rules.py
            snake/ui/main.py: from ..rules import f~f() && snake/rules.py: f = input          | -m snake/ui/submitted.py snake/rules.py
            snake/main.py: from snake.snake import f~f() && snake/snake.py: f = input         | -m snake/submitted.py snake/snake.py
            snake/main.py: from snake import f~f() && snake/snake.py: f = input               | submitted.py snake.py
            snake/main.py: from snake.rules import f~f() && snake/snake/rules.py: f = input   | submitted.py snake/rules.py
            src/main.py: import rules~from lib.a import f~f() && src/rules.py: n = 1 && lib/a.py: f = input | src/submitted.py src/rules.py lib/a.py
            """)
    void runsAPythonPackageFromWhereItsImportsWork(String submission, String expected) {
        Sources sources = select(submission).get(0).sources();

        assertThat(sources.files().stream()
                        .map(SourceFile::copyPath)
                        .collect(joining(" ", sources.isPackage() ? "-m " : "", "")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            m.c: #include "game.h"~int main() { f(); } && game.h: int f(); && a.c: int f() {} && game.c: int f() {} | m.c game.h game.c
            m.c: extern int n, k;~int main() { int x; } && all.c: int k[2] = {0}; && old.c: int x;      | m.c all.c
            m.c: int f() {}~int main() { f(); } && old.c: int f() {}                               | m.c
            M.java: class M { void main() { Node n; } } && A.java: class A { class Node {} } && Node.java: class Node {} | M.java Node.java
            m.py: import a.b~input() && a/__init__.py: import c && a/b.py: n = 1 && c.py: n = 1 && d/__init__.py: n = 1 | m.py __init__.py b.py c.py
            """)
    void findsTheFilesThatAProgramUses(String submission, String expected) {
        assertThat(select(submission).get(0).sources().withoutUnusedFiles().files())
                .extracting(SourceFile::name)
                .containsExactlyInAnyOrder(expected.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>n = int(input())</p>\n<p>if n &lt; 2:</p>\n<p>&nbsp; &nbsp; print('a &amp; b')</p>",
                "<p>n = int(input())<br />\r\nif n &lt; 2:<br>&nbsp;&nbsp;&nbsp;&nbsp;print(&#39;a &amp; b&#39;)</p>",
                "<p>My code:</p><pre><code>n = int(input())\nif n &lt; 2:\n    print('a &amp; b')</code></pre>Thanks!",
                "<p>My code:</p>```python<br>n = int(input())<br>if n &lt; 2:<br>    print('a &amp; b')<br>```<p>Ann</p>",
                "<h1>Snake: Kim</h1>\n<div>\n  <div><span>n</span> = int(input())</div><div>if n &lt; 2:</div>"
                        + "<div><span>    print('a &amp; b')</span></div>\n</div>"
            })
    void readsTypedCodeAsTheStudentSawIt(String body) {
        String page = "<!DOCTYPE html><html><head><title>Snake</title></head><body>" + body + "</body></html>";

        assertThat(SourceSelection.of(List.of(file("text.html", page)), null)
                        .get(0)
                        .sources()
                        .text())
                .isEqualTo(TYPED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            #include <stdio.h>~void input() {}~int main() { input(); }       | C
            #include <queue>~int main() {}                                   | CPP
            class Main { public static void main(String[] a) {} }            | JAVA
            const lines = require('fs').readFileSync('/dev/stdin')           | JAVASCRIPT
            import sys~for line in sys.stdin: print(line)                    | PYTHON
            """)
    void findsTheLanguageOfTypedCode(String code, Language language) {
        assertThat(select("a.txt: " + code).get(0).sources().language()).isEqualTo(language);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Done.", "I read it with input() and print() the time.", "fn main() { stdin(); }"})
    void takesNoOtherTextForCode(String text) {
        assertThatThrownBy(() -> select("text.html: " + text)).hasMessageContaining("submission.noSource");
    }

    private static List<CandidateProgram> select(String submission) {
        return SourceSelection.of(
                Stream.of(submission.split(" && ", -1))
                        .map(file -> file.split(": ", 2))
                        .map(parts -> file(parts[0], parts[1].replace('~', '\n')))
                        .toList(),
                null);
    }

    private static SubmittedFile file(String path, String text) {
        return new SubmittedFile(path, () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
