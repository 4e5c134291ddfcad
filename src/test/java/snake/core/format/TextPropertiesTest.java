package snake.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.core.format.text.ContestText;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;

/** Seeded games of one value or pair a line, among random notes. A bar stands for a line end. */
class TextPropertiesTest {
    private static final int ROUNDS = 2_000;
    private static final List<String> NOTES = List.of(
            "",
            "```",
            "```text",
            "/*",
            "*/",
            "<!--",
            "-->",
            "'''",
            "\"\"\"",
            "---",
            "=====",
            "<pre>",
            "# end",
            "#",
            "// %d",
            "# %d L",
            "answer: %d",
            "ans %d",
            "Sample %d",
            "[case %d]",
            "[%d]",
            "--- %d ---",
            "=> %d",
            "%d) long snake",
            "%d. Turn left twice",
            "**Input %d**",
            "예제 입력 %d",
            "답 %d",
            "%d번 반례",
            "(%d초)",
            "https://example.org/%d");
    private static final List<String> COMMENTS = List.of(" // apples", "// %d", "\t# %d D", " #사과 %d개", " //");
    /** Keys near the digits and directions, look-alikes, and what a Korean keyboard types for D and L. */
    private static final String TYPOS = "OoIiSsBqwexkf!@#$%^&*()`'/\\=_?:<>[]ㅇㅣ";

    private static final String PUNCTUATION = " \t!\"#$%&'()*+,-./:;<=>?@[\\]^_`{}~·→「」";

    private static final List<String> ESCAPES =
            List.of("\\n", "\\r\\n", "\\t", "\\\\n", "`n", "%0A", "%20", "<br>", "&nbsp;", "\\x0a");

    private final Random random = new Random(3190);

    @Test
    void addingNotesNeverChangesAGame() {
        for (int round = 0; round < ROUNDS; round++) {
            String first = String.join("|", lines());
            String second = String.join("|", lines());
            String noted = withNotes(first);
            String both = noted + withNotes(second);

            assertThat(ContestText.of(Texts.game(noted))).as(noted).isEqualTo(plain(first));
            assertThat(Texts.batch(both))
                    .as(both)
                    .extracting(ContestText::of)
                    .containsExactly(plain(first), plain(second));
        }
    }

    @Test
    void aDamagedLineNeverGivesAnAnswer() {
        for (int round = 0; round < ROUNDS; round++) {
            String damaged = withNotes(String.join("|", damaged(lines())));
            String batch = withNotes(String.join("|", lines())) + damaged + withNotes(String.join("|", lines()));

            assertThatExceptionOfType(BadInputException.class).as(damaged).isThrownBy(() -> Texts.game(damaged));
            assertThatExceptionOfType(BadInputException.class).as(batch).isThrownBy(() -> Texts.batch(batch));
        }
    }

    @Test
    void aMistypedTurnPastTheCountIsNeverANote() {
        for (int round = 0; round < ROUNDS; round++) {
            String text = withNotes(String.join("|", lines()) + "|" + mistyped(random.nextInt(200) + " L"));

            assertThatExceptionOfType(BadInputException.class).as(text).isThrownBy(() -> Texts.game(text));
        }
    }

    @ParameterizedTest
    @CsvSource({"TEXT_3190, 5 0 0, 8 0 0", "TEXT_10875, 5 0, 8 0"})
    void aGameOnOneLineWithAnyPunctuationIsPlayedOrRefusedButNeverSkipped(
            GameFormat format, String first, String last) {
        int kept = 0;
        for (int round = 0; round < 5 * ROUNDS; round++) {
            String line = punctuated(format == GameFormat.TEXT_3190 ? values3190() : values10875());
            try {
                assertThat(format.readBatch(Texts.bytes(first + "|" + line + "|" + last), Strictness.LENIENT, 100))
                        .as(line)
                        .hasSizeGreaterThanOrEqualTo(3);
                kept++;
            } catch (BadInputException refusedAsAWhole) {
                assertThat(refusedAsAWhole.faults().get(0).line()).as(line).isGreaterThan(1);
            }
        }
        assertThat(kept).isGreaterThan(ROUNDS);
    }

    private List<String> values3190() {
        return List.of((random.nextInt(4) == 0 ? lines().get(0) + " 0 0" : String.join(" ", lines())).split(" "));
    }

    private List<String> values10875() {
        String turns = random.nextBoolean() ? " 0" : " 1 " + (1 + random.nextInt(30)) + any(List.of(" L", " RIGHT"));
        return List.of((lines().get(0) + turns).split(" "));
    }

    /** Half of the lines have the same marks between all their values. No line starts with a comment. */
    private String punctuated(List<String> values) {
        String same = random.nextBoolean() ? marks() : null;
        StringBuilder line = new StringBuilder(random.nextInt(4) == 0 ? "" : marks().replaceAll("#|//", "["));
        for (int i = 0; i < values.size(); i++) {
            line.append(i == 0 ? "" : same != null ? same : marks()).append(values.get(i));
        }
        return line + (random.nextBoolean() ? marks() : "");
    }

    private String marks() {
        if (random.nextInt(4) == 0) {
            return ESCAPES.get(random.nextInt(ESCAPES.size()));
        }
        StringBuilder marks = new StringBuilder();
        for (int i = random.nextInt(3); i >= 0; i--) {
            marks.append(PUNCTUATION.charAt(random.nextInt(PUNCTUATION.length())));
        }
        return marks.toString();
    }

    private List<String> lines() {
        int size = 2 + random.nextInt(random.nextBoolean() ? 5 : 99);
        Set<String> apples = new LinkedHashSet<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            apples.add((2 + random.nextInt(size - 1)) + " " + (1 + random.nextInt(size)));
        }
        List<String> lines = new ArrayList<>(List.of(String.valueOf(size), String.valueOf(apples.size())));
        lines.addAll(apples);
        int turns = 1 + random.nextInt(4);
        lines.add(String.valueOf(turns));
        for (int i = 0; i < turns; i++) {
            lines.add((1 + 7 * i + random.nextInt(7)) + (random.nextBoolean() ? " L" : " D"));
        }
        return lines;
    }

    private List<String> damaged(List<String> lines) {
        int at = random.nextInt(lines.size());
        switch (random.nextInt(6)) {
            case 0 -> lines.remove(at);
            case 1 -> lines.add(at, lines.get(at));
            default -> lines.set(at, mistyped(lines.get(at)));
        }
        return lines;
    }

    /** One character is replaced or added. */
    private String mistyped(String line) {
        int at = random.nextInt(line.length());
        char typo = TYPOS.charAt(random.nextInt(TYPOS.length()));
        return line.substring(0, at) + typo + line.substring(at + random.nextInt(2));
    }

    private String withNotes(String game) {
        StringBuilder text = new StringBuilder(notes());
        for (String line : game.split("\\|", -1)) {
            text.append(line)
                    .append(random.nextInt(5) == 0 ? any(COMMENTS) : "")
                    .append('|');
        }
        return text + notes();
    }

    private String notes() {
        StringBuilder notes = new StringBuilder();
        for (int i = random.nextInt(3); i > 0; i--) {
            notes.append(any(NOTES)).append('|');
        }
        return notes.toString();
    }

    private String any(List<String> patterns) {
        return patterns.get(random.nextInt(patterns.size())).replace("%d", String.valueOf(random.nextInt(120)));
    }

    private static String plain(String game) {
        return game.replace('|', '\n') + "\n";
    }
}
