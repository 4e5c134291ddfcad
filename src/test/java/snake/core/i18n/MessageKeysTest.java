package snake.core.i18n;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finds the message keys in the source, so that a new key or bundle is covered without being listed here. */
class MessageKeysTest {
    private static final String KEY = "\"([a-z]\\w*\\.[\\w.-]*)\"";
    private static final Pattern ANYWHERE = Pattern.compile(KEY);
    private static final Pattern WHERE_A_KEY_BELONGS =
            Pattern.compile("(?:Fault\\.of\\(\\s*[\\w.()]+,|[mM]essages(?:\\(\\))?\\.get\\(|\\bsay\\()\\s*" + KEY);
    /** Strings that only start like a key: file names and Spring's settings. */
    private static final Pattern NO_KEY =
            Pattern.compile(".*\\.(txt|zip|html|yaml|gif|svg|in|out)|server\\.(port|address|tomcat|servlet).*");

    @ParameterizedTest
    @ValueSource(strings = {"[a-z]+\\.properties", "[a-z]+_ko\\.properties"})
    void everyKeyInTheSourceHasAText(String bundleFiles) throws IOException {
        Set<String> keys = keysIn(bundleFiles);
        List<String> used = new ArrayList<>();
        for (Path file : files("src/main/java", ".*\\.java")) {
            used.addAll(keysUsedIn(Files.readString(file), keys));
        }

        assertThat(used).contains("apple.duplicate", "location.line", "term.");
        assertThat(used.stream().filter(key -> !hasText(key, keys))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fault.of(FaultCode.MISSING, \"newFamily.key\")",
                "messages.get(\n\"newFamily.key\", 1)",
                "String key = once ? \"text.known\" : \"text.mistyped\";",
                "messages.get(\"newFamily.\" + kind)"
            })
    void aKeyWithNoTextIsFound(String source) {
        Set<String> keys = Set.of("text.known");

        assertThat(keysUsedIn(source, keys)).anyMatch(key -> !hasText(key, keys));
    }

    /** A string is a key if it stands where one belongs, or if its first word is that of some key. */
    private static List<String> keysUsedIn(String source, Set<String> keys) {
        Set<String> families = keys.stream().map(MessageKeysTest::family).collect(toSet());
        return Stream.concat(
                        strings(WHERE_A_KEY_BELONGS, source),
                        strings(ANYWHERE, source)
                                .filter(text -> families.contains(family(text)))
                                .filter(NO_KEY.asMatchPredicate().negate()))
                .toList();
    }

    /** The code may append the rest of a key, as in {@code "symptom." + symptom}. */
    private static boolean hasText(String used, Set<String> keys) {
        return used.endsWith(".") ? keys.stream().anyMatch(key -> key.startsWith(used)) : keys.contains(used);
    }

    private static String family(String key) {
        return key.substring(0, key.indexOf('.') + 1);
    }

    private static Stream<String> strings(Pattern pattern, String source) {
        return pattern.matcher(source).results().map(match -> match.group(1));
    }

    private static Set<String> keysIn(String bundleFiles) throws IOException {
        Set<String> keys = new HashSet<>();
        for (Path file : files("src/main/resources/messages", bundleFiles)) {
            Properties bundle = new Properties();
            try (Reader reader = Files.newBufferedReader(file, UTF_8)) {
                bundle.load(reader);
            }
            bundle.stringPropertyNames().stream()
                    .filter(key -> !bundle.getProperty(key).isBlank())
                    .forEach(keys::add);
        }
        return keys;
    }

    private static List<Path> files(String folder, String name) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.getFileName().toString().matches(name))
                    .toList();
        }
    }
}
