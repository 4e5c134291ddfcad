package snake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.cli.support.Terminal;

class CommandsTest {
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
                "check                      | Name a source file",
                "check --jsno x             | Unknown option: --jsno",
                "check --json=3 x           | cannot be read",
                "check --time-limit         | --time-limit takes",
                "check --time-limit NaN x   | --time-limit takes",
                "cases x --format polygon   | --format takes",
                "check --memory-limit 0 x   | --memory-limit takes",
                "check --memory-limit 1G x  | --memory-limit takes",
                "check --random -1 x        | --random takes",
                "check --random 10001 x     | --random takes",
                "check --seed 1.5 x         | --seed takes",
                "check --page-url here x    | --page-url takes",
                "check --input-file . x     | not a plain file",
                "check --jobs 0 x           | --jobs takes",
                "check --save a.py b.py     | --save takes",
                "check --save x src         | --save is for one program",
                "check --json --csv src     | cannot go with",
                "check --case nowhere x     | No such file or folder: nowhere",
                "check nowhere.py           | No such file or folder: nowhere.py",
                "check src pom.xml          | pom.xml is not a Python",
                "check docs                 | docs holds no Python",
                "check -- python3 \uFFFD.py | UTF-8 locale",
                "check -- no-such-command   | Command not found: no-such-command",
                "check --students src a.py  | --students takes",
                "check --students nowhere   | No such file or folder: nowhere",
                "check --students pom.xml   | pom.xml is not a zip",
                "check class.zip            | --students class.zip",
                "check --reports pom.xml x  | Cannot make the folder pom.xml",
                "check --case docs x        | docs holds no .in files",
                "cases                      | Name the folder",
                "cases --random -1 x        | --random takes",
                "cases pom.xml              | Cannot make the folder pom.xml",
                "help nothing               | Unknown command or option: nothing",
                "--trace play               | The word play comes first",
                "play                       | it is empty",
                "play nowhere               | No such file or folder: nowhere",
                "play a b                   | Unknown option: b. See play --help",
                "play --input-format 1      | --input-format takes"
            })
    void exitsWithTwoAndSaysWhatIsWrongWithTheCall(String arguments, String message) {
        Call english = Call.of(arguments.split(" "));
        Call korean = Call.of(Platforms.speaking("ko_KR.UTF-8"), "", arguments.split(" "));

        assertThat(english.err()).contains(message);
        assertThat(korean.err()).containsPattern("\\p{IsHangul}");
        assertThat(List.of(english, korean))
                .allMatch(call -> call.exitCode() == 2 && call.out().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "ko_KR.UTF-8"})
    void theHelpDescribesEveryOption(String language) {
        Platform platform = Platforms.speaking(language);
        CommandLine jar = Commands.commandLine(Terminal.of(System.in, System.out, System.err, platform));
        for (String name : List.of("check", "play", "cases")) {
            Call help = Call.of(platform, "", name, "--help");

            CommandSpec command = jar.getSubcommands().get(name).getCommandSpec();
            assertThat(help.exitCode()).isZero();
            assertThat(help.out()).contains(command.optionsMap().keySet());
            assertThat(command.options()).allMatch(option -> option.description().length > 0);
            assertThat(Call.of(platform, "", "help", name).out()).isEqualTo(help.out());
        }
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
        Platform linux = new Platform(Map.of("LC_ALL", all, "LC_MESSAGES", messages, "LANG", lang), new Properties());

        assertThat(new String(Call.of(linux, "", "--help").bytes(), charset)).contains(words);
    }

    @ParameterizedTest
    @CsvSource({
        // The property that the JDK sets, its value, TERM_PROGRAM, and what the user must get
        "sun.stdout.encoding, ms949, vscode, ms949, 뱀 게임",
        "stdout.encoding, ms949, vscode, ms949, 뱀 게임",
        "native.encoding, MS949, '', ms949, 뱀 게임",
        "sun.stdout.encoding, UTF-8, vscode, UTF-8, 뱀 게임",
        "sun.stdout.encoding, cp437, vscode, cp437, Snake game",
        "sun.stdout.encoding, cp99999, vscode, UTF-8, 뱀 게임",
        "native.encoding, MS949, mintty, UTF-8, 뱀 게임"
    })
    void writesInTheEncodingOfAWindowsConsoleWhateverLangSays(
            String property, String value, String terminal, Charset charset, String words) {
        Platform windows = Platforms.windows(Map.of("LANG", "ko_KR.UTF-8", "TERM_PROGRAM", terminal));
        windows.properties().setProperty(property, value);

        assertThat(new String(Call.of(windows, "", "--help").bytes(), charset)).contains(words);
    }
}
