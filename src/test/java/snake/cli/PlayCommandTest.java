package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.Samples;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.cli.support.Terminal;

class PlayCommandTest {
    private static final Platform ENGLISH = Platforms.speaking("C");

    @Test
    void printsTheEndTimeOfTextAndOfJson() {
        assertThat(List.of(Samples.TEXT, Samples.JSON)).allSatisfy(game -> {
            Call call = Call.of(ENGLISH, game, "play");

            assertThat(call.out().lines()).containsExactly("9");
            assertThat(call.exitCode()).isZero();
        });
    }

    @Test
    void readsAFileAsPowerShellSavesIt(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("in.txt"), Samples.TEXT.replace("\n", "\r\n"), UTF_16);

        assertThat(Call.of("play", file.toString()).out().lines()).containsExactly("9");
    }

    @Test
    void readsTheTextOfTheOtherProblem() {
        assertThat(Call.of(ENGLISH, "3\n0\n", "play", "--input-format", "10875")
                        .out()
                        .lines())
                .containsExactly("4");
        assertThat(Call.of(ENGLISH, "3\n2\n3 L\n4 R\n", "play").err()).contains("--input-format=10875");
    }

    @Test
    void givesNoAdviceThatIsMeantForCallersOfTheService() {
        for (String language : List.of("en", "ko")) {
            assertThat(Call.of(Platforms.speaking(language), "4 0 0 4 0 0", "play")
                            .err())
                    .contains("\"4\"")
                    .doesNotContain("/api", "curl");
        }
    }

    @Test
    void tracesEverySecond() {
        assertThat(Call.of(ENGLISH, "2 1 1 2 1 1 D", "play", "--trace").out().lines())
                .containsExactly("0 1 1 EAST 1 START", "1 1 2 EAST 2 EAT", "2 2 2 SOUTH 2 MOVE", "3 2 2 SOUTH 2 CRASH");
    }

    @Test
    void locatesEveryFaultInTheUsersLanguage() {
        String game = "6\n2\n7 1\n2 9\n1\n3 D\n";

        Call english = Call.of(ENGLISH, game, "play");

        assertThat(english.exitCode()).isEqualTo(2);
        assertThat(english.out()).isEmpty();
        assertThat(english.err().lines()).hasSize(2).first().asString().startsWith("Apple 1, line 3: row 7");
        assertThat(Call.of(Platforms.speaking("ko"), game, "play").err()).contains("사과");
    }

    @Test
    void holdsAGameToTheContestsLimitsOnlyWhenAsked() {
        assertThat(Call.of(ENGLISH, "1000 0 0", "play").out().lines()).containsExactly("1000");
        assertThat(Call.of(ENGLISH, "1000 0 0", "play", "--strict").exitCode()).isEqualTo(2);
    }

    @Test
    void stopsALongTraceWhenItsReaderHasGone() {
        AtomicInteger writes = new AtomicInteger();
        OutputStream closedPipe = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                assertThat(writes.incrementAndGet()).isLessThan(100);
                throw new IOException("Broken pipe");
            }
        };
        var game = new ByteArrayInputStream("1000000000 0 0".getBytes(UTF_8));

        assertThat(Commands.run(List.of("play", "--trace"), Terminal.of(game, closedPipe, closedPipe, ENGLISH)))
                .isZero();
        assertThat(writes).hasPositiveValue();
    }
}
