package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snake.messages.Messages;

/** Where a command writes, and in which language. */
record Terminal(PrintStream out, PrintStream err, Locale locale) {
    /**
     * Reads the language from the environment where it is set there. The JVM's defaults fall back to English and ASCII
     * if the named locale is not installed, as in most containers.
     */
    static Terminal of(OutputStream out, OutputStream err, Map<String, String> environment) {
        Locale locale = firstSet(environment, "LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> Locale.forLanguageTag(name.replaceFirst("[_.@].*", "")))
                .orElseGet(() -> Locale.getDefault(Locale.Category.DISPLAY));
        Charset charset = charset(environment);
        return new Terminal(new PrintStream(out, true, charset), new PrintStream(err, true, charset), locale);
    }

    Messages messages() {
        return Messages.of("cli", locale);
    }

    private static Charset charset(Map<String, String> environment) {
        Optional<String> name = firstSet(environment, "LC_ALL", "LC_CTYPE", "LANG");
        if (name.isPresent()) {
            return name.get().toLowerCase(Locale.ROOT).matches(".*\\.euc-?kr") ? Charset.forName("EUC-KR") : UTF_8;
        }
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        return windows ? Charset.forName(System.getProperty("native.encoding", "UTF-8")) : UTF_8;
    }

    private static Optional<String> firstSet(Map<String, String> environment, String... names) {
        return Stream.of(names)
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
