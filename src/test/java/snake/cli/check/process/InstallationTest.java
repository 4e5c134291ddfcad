package snake.cli.check.process;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.check.submission.Submissions.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallationTest {

    private static final List<String> PRIVATE_FILES = List.of(
            "bin/marks.sh", "bin/activate", "lib/libmarks.so", "lib/solution/a.py", "include/answers.h", "notes");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bin/node        | lib/libnode.so.115
            bin/python3.12  | pyvenv.cfg lib/python3.12 lib/libpython3.12.so.1.0
            bin/g++-14      | bin/as bin/ld lib/gcc lib64/libstdc++.so.6 libexec/gcc include/c++ x86_64-pc-linux-gnu
            bin/clang-18    | bin/llvm-symbolizer lib/clang lib/libclang-cpp.so.18 lib/libLLVM-18.so
            """)
    void aToolInAHomeFolderHasOnlyItsOwnParts(String tool, String parts, @TempDir Path home) throws IOException {
        List<String> own = List.of(parts.split(" ", -1));
        for (String file : Stream.concat(own.stream(), PRIVATE_FILES.stream()).toList()) {
            write(home, file, "");
        }

        assertThat(Installation.partsOf(home.resolve(tool)))
                .containsExactlyInAnyOrderElementsOf(
                        own.stream().map(home::resolve).toList());
    }
}
