package snake.core.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Game;
import snake.core.game.Growth;

/** The file: its timing and its size. */
class GifAnimationTest {
    private static final PlayedGame TOUR = Games.tour(10, 20, new Random(1));

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30, 49, 50})
    void keepsTheRateWithNoDelayUnderTwoHundredthsAndHoldsTheLastFrame(int fps) throws IOException {
        DecodedGif gif = new DecodedGif(DecodedGif.bytes(TOUR, 3, 3L + fps, fps));
        int oneSecond = 0;
        for (int frame = 0; frame < fps; frame++) {
            assertThat(gif.delay(frame)).isGreaterThanOrEqualTo(2);
            oneSecond += gif.delay(frame);
        }

        assertThat(oneSecond).isEqualTo(100);
        assertThat(gif.delay(fps)).isEqualTo(200);
    }

    @Test
    void loopsForEver() throws IOException {
        IIOMetadataNode extension = DecodedGif.of(TOUR, 0, 1).node(0, "ApplicationExtension");

        assertThat(extension.getAttribute("applicationID")).isEqualTo("NETSCAPE");
        assertThat(extension.getUserObject()).isEqualTo(new byte[] {1, 0, 0});
    }

    @Test
    void stopsAtTheEndOfTheGame() throws IOException {
        assertThat(DecodedGif.of(TOUR, TOUR.endTime() - 2, Long.MAX_VALUE).frameCount())
                .isEqualTo(3);
    }

    @Test
    void framesHoldOnlyWhatChanged() throws IOException {
        DecodedGif gif = DecodedGif.of(TOUR, 0, 30);
        for (int frame = 0; frame <= 30; frame++) {
            assertThat(gif.showNextFrame())
                    .as("pixels repainted by frame %s", frame)
                    .isZero();
            assertThat(gif.node(frame, "GraphicControlExtension").getAttribute("disposalMethod"))
                    .isEqualTo("doNotDispose");
        }
    }

    @Test
    void aHundredFramesOfATenByTenBoardStayUnder150Kilobytes() throws IOException {
        Random random = new Random(1);
        List<Integer> sizes = new ArrayList<>();
        for (int apples = 0; apples < 100; apples += 10) {
            PlayedGame tour = Games.tour(10, apples, random);
            sizes.add(DecodedGif.bytes(tour, 0, 99, 5).length);
            sizes.add(DecodedGif.bytes(tour, 100, 199, 5).length);
        }
        while (sizes.size() < 40) {
            PlayedGame wander = Games.wander(10, 10, Growth.APPLES, random);
            if (wander.endTime() >= 99) {
                sizes.add(DecodedGif.bytes(wander, 0, 99, 5).length);
            }
        }

        System.out.println("Bytes in 100 frames of 10x10: "
                + sizes.stream().mapToInt(size -> size).summaryStatistics());
        assertThat(sizes).allMatch(size -> size < 150_000);
    }

    @ParameterizedTest
    @CsvSource({"10, 5, 4, 5", "10, 11, 12, 5", "10, 0, 5, 0", "10, 0, 5, 51", "101, 0, 5, 5"})
    void refusesWhatItCannotDraw(int boardSize, long from, long to, int fps) {
        PlayedGame played = Engine.play(Game.of(boardSize, List.of(), List.of()));

        assertThatIllegalArgumentException().isThrownBy(() -> DecodedGif.bytes(played, from, to, fps));
    }
}
