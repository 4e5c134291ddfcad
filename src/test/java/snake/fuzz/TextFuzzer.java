package snake.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import snake.core.engine.Engine;
import snake.core.format.GameFormat;
import snake.core.format.text.ContestText;
import snake.core.game.Game;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.i18n.FaultText;
import snake.core.i18n.Messages;

/** Any bytes, read as text, give a game that holds exactly their numbers, or faults that have a line and can be worded. */
public final class TextFuzzer {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final Pattern PLAIN_TEXT = Pattern.compile("\\s*[0-9][0-9LD\\s]*");

    private TextFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        for (Strictness strictness : Strictness.values()) {
            expectFaultsOr(() -> {
                Game game = GameFormat.TEXT_3190.readerOf(bytes, strictness).readValid(strictness);
                assertThat(Engine.play(game).endTime()).isPositive();
                if (PLAIN_TEXT.matcher(text).matches()) {
                    assertThat(numbersIn(ContestText.of(game))).isEqualTo(numbersIn(text));
                }
            });
        }
        for (GameFormat format : List.of(GameFormat.TEXT_3190, GameFormat.TEXT_10875)) {
            expectFaultsOr(() -> format.readBatch(bytes, Strictness.LENIENT, 20)
                    .forEach(game -> expectFaultsOr(() -> Engine.play(game.get()))));
        }
    }

    private static void expectFaultsOr(Runnable read) {
        try {
            read.run();
        } catch (BadInputException e) {
            assertThat(e.faults()).hasSizeBetween(1, 100).allMatch(fault -> fault.line() >= 1);
            assertThat(e.faults())
                    .allMatch(
                            fault -> fault.pointer() != null && !fault.pointer().contains("-"));
            Messages.LANGUAGES.forEach(language -> assertThat(e.faults())
                    .allSatisfy(fault -> assertThat(new FaultText(language, "problems").sentence(fault))
                            .isNotBlank()));
        }
    }

    private static List<BigInteger> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(BigInteger::new)
                .toList();
    }
}
