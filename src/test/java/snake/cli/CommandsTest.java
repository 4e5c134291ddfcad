package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import snake.check.StandardSuite;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandsTest {
    private static final Map<String, String> ENGLISH = Map.of("LANG", "C");
    private static final Map<String, String> KOREAN = Map.of("LANG", "ko_KR.UTF-8");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void onlySettingsStartTheServer() {
        assertThat(Commands.areServerSettings(List.of())).isTrue();
        assertThat(Commands.areServerSettings(List.of("--server.port=0", "--debug", "--a.b=", "--a.b")))
                .isTrue();
        assertThat(List.of("check", "chek", "--help", "-h", "--hlep", "8080", "--"))
                .noneMatch(word -> Commands.areServerSettings(List.of("--server.port=0", word)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "chek -- x                  | Unknown command or option: chek",
                "--json check x             | comes first",
                "check                      | Name the command",
                "check --jsno x             | Unknown option: --jsno",
                "check --json=3 x           | cannot be read",
                "check --time-limit         | --time-limit takes",
                "check --time-limit NaN x   | --time-limit takes",
                "check --random -1 x        | --random takes",
                "check --random 10001 x     | --random takes",
                "check --seed 1.5 x         | --seed takes",
                "check --page-url here x    | --page-url takes",
                "check --input-file . x     | not a plain file",
                "check -- python3 \uFFFD.py | UTF-8 locale",
                "check -- no-such-command   | Command not found: no-such-command"
            })
    void exitsWithTwoAndSaysWhatIsWrongWithTheCall(String call, String message) {
        assertThat(run(ENGLISH, call.split(" "))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains(message);
        assertThat(run(KOREAN, call.split(" "))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).containsPattern("\\p{IsHangul}");
        assertThat(out.size()).isZero();
    }

    @Test
    void leavesTheSolversOwnArgumentsAlone() {
        CheckOptions options = CheckOptions.parse(List.of("--seed=4", "java", "--help", "@args", "--json"));

        assertThat(options.command).containsExactly("java", "--help", "@args", "--json");
        assertThat(options.seed).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "ko_KR.UTF-8"})
    void theHelpDescribesEveryOption(String language) {
        assertThat(run(Map.of("LANG", language), "check", "--help")).isZero();

        assertThat(out.toString(UTF_8))
                .contains(new CommandLine(new CheckOptions())
                        .getCommandSpec()
                        .optionsMap()
                        .keySet());
    }

    @ParameterizedTest
    @CsvSource({
        // LC_ALL, LC_MESSAGES, LANG
        "'', '', ko_KR.UTF-8, UTF-8, 뱀 게임",
        "'', '', ko, UTF-8, 뱀 게임",
        "'', '', ko_KR.eucKR, EUC-KR, 뱀 게임",
        "'', ko_KR.UTF-8, C, UTF-8, 뱀 게임",
        "C, ko_KR.UTF-8, ko_KR.UTF-8, UTF-8, Snake game",
        "'', '', kok_IN, UTF-8, Snake game"
    })
    void speaksTheLanguageOfTheEnvironment(String all, String messages, String lang, Charset charset, String words) {
        run(Map.of("LC_ALL", all, "LC_MESSAGES", messages, "LANG", lang), "--help");

        assertThat(out.toString(charset)).contains(words);
    }

    @Test
    @EnabledOnOs(
            value = {OS.LINUX, OS.MAC},
            disabledReason = "Needs sh")
    void showsBothEndsOfACrashsErrorOutputAsPlainText() {
        String script = "(printf 'first\\033[2J\\n'; seq 100; echo last) >&2; exit 139";

        assertThat(run(ENGLISH, "check", "--", "sh", "-c", script)).isOne();

        assertThat(out.toString(UTF_8))
                .contains("exit code 139", "segmentation fault", "| first?[2J", "| ...", "| last", "none (it crashed)")
                .doesNotContain("| 50", "Diagnosis");
    }

    @Test
    @EnabledOnOs(
            value = {OS.LINUX, OS.MAC},
            disabledReason = "Needs sh")
    void printsOnlyJsonOnTheOutputStream() {
        assertThat(run(KOREAN, "check", "--json", "--random=2", "--page-url=https://example.org/snake", "echo", "9"))
                .isOne();

        JsonNode report = new JsonMapper().readTree(out.toByteArray());
        assertThat(report.get("passed").asInt() + report.get("failed").asInt())
                .isEqualTo(StandardSuite.cases().size() + 2);
        assertThat(report.at("/counterexample/answer").asInt()).isEqualTo(9);
        assertThat(report.at("/symptoms/0/code").asString()).isEqualTo("SAME_ANSWER");
        assertThat(report.at("/symptoms/0/detail").asString()).contains("같은 답(9)", "--input-file");
        assertThat(report.get("replayLink").asString()).startsWith("https://example.org/snake/#v=1&size=2");
    }

    private int run(Map<String, String> environment, String... arguments) {
        return Commands.run(List.of(arguments), Terminal.of(out, err, environment));
    }
}
