package snake.core.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static snake.core.game.Direction.RIGHT;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Turn;

/** Cells are 64 pixels wide here: the middles of the columns are at 60, 124 and 188, and of the rows 40 lower. */
class SvgStillTest {
    private static final PlayedGame PLAYED = Engine.play(
            Game.of(3, List.of(new Cell(1, 2), new Cell(2, 2), new Cell(3, 1)), List.of(new Turn(1, RIGHT))));

    @Test
    void writesTheSecondTheLengthAndTheCoordinates() throws Exception {
        assertThat(select(2, "//text[@fill='#39465a']")).containsExactly("t=2", "3");
        assertThat(String.join("", select(2, "//text[@fill='#ffffff']"))).isEqualTo("111122223333");
    }

    @Test
    void drawsTheBodyFromTheTailRoundTheBendToTheHead() throws Exception {
        assertThat(select(2, "//polyline[@stroke-width='38.4']/@points")).containsExactly("92,100 124,100 124,164");
    }

    @Test
    void leavesOutEatenApples() throws Exception {
        String appleHalves = "//circle[@fill='#d92d2d']/@cx";

        assertThat(select(0, appleHalves)).hasSize(6);
        assertThat(select(2, appleHalves)).containsExactly("55.5", "64.5");
    }

    @Test
    void crossesTheWallOnlyInTheLastSecond() throws Exception {
        String cross = "//polyline[@stroke='#d92d2d']/@points";

        assertThat(select(3, cross)).isEmpty();
        assertThat(select(4, cross)).containsExactly("118,268 130,280", "118,280 130,268");
    }

    @Test
    void smoothsWhatIsRoundButNotTheSquares() throws Exception {
        assertThat(select(2, "/svg/@shape-rendering")).containsExactly("crispEdges");
        assertThat(select(2, "//rect/@shape-rendering")).isEmpty();
        assertThat(select(2, "(//circle | //polyline)[not(@shape-rendering='geometricPrecision')]"))
                .isEmpty();
    }

    @Test
    void writesTheSameNumbersInEveryLocale() throws IOException {
        String usual = svg(4);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            assertThat(svg(4)).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void passesOnTheFailureOfAReaderWhoLeft() throws IOException {
        PlayedGame large = Engine.play(Game.of(100, List.of(), List.of()));
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        assertThatIOException().isThrownBy(() -> SvgStill.write(large, 0, closed));
    }

    private static List<String> select(long second, String path) throws Exception {
        Document document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg(second).getBytes(UTF_8)));
        NodeList nodes =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }

    private static String svg(long second) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SvgStill.write(PLAYED, second, out);
        return out.toString(UTF_8);
    }
}
