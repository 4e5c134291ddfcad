package snake.core.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.core.engine.Cause;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.game.Cell;
import snake.core.game.Growth;

/** What a viewer sees. */
class GifFramesTest {
    @ParameterizedTest
    @EnumSource
    void everyFrameShowsWhatTheEngineSays(Growth growth) throws IOException {
        Random random = new Random(1);
        Set<Cause> causes = EnumSet.noneOf(Cause.class);
        for (int i = 0; i < 30; i++) {
            int size = 2 + random.nextInt(7);
            PlayedGame played = Games.wander(size, random.nextInt(size * size), growth, random);
            causes.add(played.outcome().cause());
            DecodedGif gif = DecodedGif.of(played, 0, played.endTime());
            Set<Cell> apples = new HashSet<>(played.game().apples());
            for (long second = 0; second <= played.endTime(); second++) {
                gif.showNextFrame();
                apples.remove(played.stepAt(second).head());
                assertShows(gif, played, played.stepAt(second), apples);
            }
        }
        assertThat(causes).containsExactly(Cause.values());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 24})
    void aSecondLooksTheSameWhereverTheAnimationStarts(int size) throws IOException {
        Random random = new Random(size);
        for (int i = 0; i < 4; i++) {
            PlayedGame played = Games.wander(size, size * size / 3, i == 0 ? Growth.ALWAYS : Growth.APPLES, random);
            DecodedGif gif = DecodedGif.of(played, 0, played.endTime());
            for (long second = 0; second <= Math.min(20, played.endTime()); second++) {
                gif.showNextFrame();
                assertSameScreen(gif, played, second);
            }
        }
    }

    @Test
    void theLargestBoardIsRightAtItsCrash() throws IOException {
        PlayedGame played = Games.tour(PictureLimits.MAX_BOARD_SIZE, 5_000, new Random(1));
        DecodedGif gif = DecodedGif.of(played, played.endTime() - 9, played.endTime());
        for (int frame = 0; frame < 10; frame++) {
            gif.showNextFrame();
        }

        assertSameScreen(gif, played, played.endTime());
        assertThat(gif.rgbAt(new PictureLayout(100).centre(new Cell(1, 101)))).isEqualTo(Ink.RED.rgb());
    }

    @Test
    void eachSecondHasACaptionOfItsOwn() throws IOException {
        DecodedGif gif = DecodedGif.of(Games.tour(4, 0, new Random(1)), 0, 20);
        Area caption = new PictureLayout(4).caption();
        Set<Integer> captions = new HashSet<>();
        for (int second = 0; second <= 20; second++) {
            gif.showNextFrame();
            captions.add(Arrays.hashCode(Arrays.copyOf(gif.screen(), caption.width() * caption.height())));
        }

        assertThat(captions).hasSize(21);
    }

    private static void assertSameScreen(DecodedGif gif, PlayedGame played, long second) throws IOException {
        DecodedGif still = DecodedGif.of(played, second, second);
        still.showNextFrame();
        assertThat(Arrays.mismatch(gif.screen(), still.screen()))
                .as("first wrong pixel at second %s of %s", second, played.game())
                .isEqualTo(-1);
    }

    /** Each thing has its own ink in the middle of its cell, and the head has eyes in front. */
    private static void assertShows(DecodedGif gif, PlayedGame played, Step step, Set<Cell> apples) {
        PictureLayout layout = new PictureLayout(played.game().boardSize());
        Map<Cell, Ink> expected = new HashMap<>();
        for (Cell cell : Games.cells(layout.boardSize())) {
            expected.put(cell, (cell.row() + cell.col()) % 2 == 0 ? Ink.LIGHT_SQUARE : Ink.DARK_SQUARE);
        }
        apples.forEach(apple -> expected.put(apple, Ink.RED));
        List<Cell> body = new ArrayList<>();
        played.bodyAt(step.time()).forEach(body::add);
        body.forEach(cell -> expected.put(cell, Ink.SPOT));
        expected.put(body.get(body.size() - 1), Ink.BODY);
        expected.put(step.head(), Ink.HEAD);
        if (step.collision() != null) {
            expected.put(step.collision(), Ink.RED);
        }
        expected.forEach((cell, ink) -> assertThat(gif.rgbAt(layout.centre(cell)))
                .as("%s at second %s of %s", cell, step.time(), played.game())
                .isEqualTo(ink.rgb()));

        double size = layout.cellSize();
        Point head = layout.centre(step.head());
        for (double side : new double[] {-0.17 * size, 0.17 * size}) {
            assertThat(gif.rgbAt(head.seenFacing(step.heading(), 0, side))).isEqualTo(Ink.PAPER.rgb());
            assertThat(gif.rgbAt(head.seenFacing(step.heading(), -0.17 * size, side)))
                    .isEqualTo(Ink.HEAD.rgb());
        }
    }
}
