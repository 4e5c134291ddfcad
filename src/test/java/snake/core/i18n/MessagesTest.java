package snake.core.i18n;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snake.core.game.fault.Term;

class MessagesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/messages");
    private static final Pattern PLACEHOLDER = Pattern.compile("%(?:([0-9])\\$)?,?([sd])");

    @Test
    void everySentenceIsInBothLanguagesWithTheSameArguments() throws IOException {
        try (Stream<Path> files = Files.walk(BUNDLES)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(each -> !each.toString().endsWith("_ko.properties"))
                    .toList()) {
                Properties english = load(file);
                Properties korean = load(Path.of(file.toString().replace(".properties", "_ko.properties")));

                assertThat(korean.stringPropertyNames()).as(file.toString()).isEqualTo(english.stringPropertyNames());
                for (String key : english.stringPropertyNames()) {
                    assertThat(arguments(korean.getProperty(key)))
                            .as(key)
                            .isEqualTo(arguments(english.getProperty(key)));
                }
            }
        }
    }

    @Test
    void everyTermHasAWord() throws IOException {
        assertThat(load(BUNDLES.resolve("faults.properties")).stringPropertyNames())
                .containsAll(
                        Stream.of(Term.values()).map(term -> "term." + term).toList());
    }

    @Test
    void aServerInKoreaStillAnswersInEnglishByDefault() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.KOREA);
        try {
            ResourceBundle.clearCache();
            assertThat(Messages.of("faults", Locale.FRENCH).get("location.item", Term.APPLE, 2))
                    .isEqualTo("apple 2");
        } finally {
            Locale.setDefault(before);
        }
    }

    /** Each argument's position and kind, such as "2d". */
    private static Set<String> arguments(String pattern) {
        Set<String> arguments = new TreeSet<>();
        Matcher placeholder = PLACEHOLDER.matcher(pattern);
        int next = 1;
        while (placeholder.find()) {
            String position = placeholder.group(1) != null ? placeholder.group(1) : Integer.toString(next++);
            arguments.add(position + placeholder.group(2));
        }
        return arguments;
    }

    private static Properties load(Path file) throws IOException {
        try (Reader reader = Files.newBufferedReader(file, UTF_8)) {
            Properties properties = new Properties();
            properties.load(reader);
            return properties;
        }
    }
}
