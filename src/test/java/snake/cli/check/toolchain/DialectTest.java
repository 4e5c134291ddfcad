package snake.cli.check.toolchain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import snake.SharedExamples;
import snake.cli.check.submission.Language;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import tools.jackson.databind.JsonNode;

/** The page's rewrites.test.js runs the same examples. */
class DialectTest {
    static Stream<Arguments> examples() {
        return SharedExamples.in("rewrites.json");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void rewritesWhatOnlyClangRefuses(JsonNode example) {
        SourceFile file = new SourceFile("main.cpp", "main.cpp", text(example, "source"));

        Sources rewritten =
                Dialect.ONLINE_JUDGE.rewrite(new Sources(Language.CPP, List.of(file)), text(example, "errors"));

        assertThat(rewritten.text()).isEqualTo(text(example, "rewritten"));
    }

    private static String text(JsonNode example, String member) {
        return example.required(member).valueStream().map(JsonNode::asString).collect(joining("\n"));
    }
}
