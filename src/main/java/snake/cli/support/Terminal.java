package snake.cli.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import snake.core.i18n.Messages;

/** Holds the streams that a command reads and writes, and the language of its messages. */
public record Terminal(
        InputStream in, PrintStream out, PrintStream err, Charset outCharset, Locale locale, Platform platform) {
    /**
     * Reads the language from the environment where it is set there. The JVM's defaults fall back to English and ASCII
     * if the named locale is not installed, as in most containers.
     */
    public static Terminal of(InputStream in, OutputStream out, OutputStream err, Platform platform) {
        Locale locale = platform.variable("LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> Locale.forLanguageTag(name.replaceFirst("[_.@].*", "")))
                .orElseGet(() -> Locale.getDefault(Locale.Category.DISPLAY));
        Charset outCharset = charset("stdout", platform);
        return new Terminal(
                in,
                new PrintStream(out, true, outCharset),
                new PrintStream(err, true, charset("stderr", platform)),
                outCharset,
                outCharset.newEncoder().canEncode('뱀') ? locale : Locale.ENGLISH,
                platform);
    }

    public Messages messages() {
        return Messages.of("cli", locale);
    }

    public ResourceBundle helpBundle() {
        return ResourceBundle.getBundle(
                "messages/cli-help",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** Prints why the command cannot be carried out, and returns the exit code for a usage error. */
    public int reportUsageError(UsageException e) {
        err.println(describe(e));
        return ExitCode.USAGE;
    }

    public String describe(UsageException e) {
        Object[] quoted = e.arguments().stream()
                .map(argument -> Excerpt.ofLine(argument.toString()))
                .toArray();
        return messages().get(e.key(), quoted);
    }

    /**
     * Returns a stream's encoding. On Windows, editors set LANG to UTF-8 whatever the console's code page is, so LANG
     * is trusted only in Git Bash's own window. Java 17 sets the "sun." property only if the stream is a console.
     */
    private static Charset charset(String stream, Platform platform) {
        Optional<String> console = platform.property("sun." + stream + ".encoding");
        boolean gitBash = platform.variable("TERM_PROGRAM").equals(Optional.of("mintty"));
        if (platform.isWindows() && (console.isPresent() || !gitBash)) {
            return console.or(() -> platform.property(stream + ".encoding"))
                    .or(() -> platform.property("native.encoding"))
                    .filter(Charset::isSupported)
                    .map(Charset::forName)
                    .orElse(UTF_8);
        }
        String name = platform.variable("LC_ALL", "LC_CTYPE", "LANG").orElse("");
        return name.matches("(?i).*\\.euc-?kr") ? Charset.forName("EUC-KR") : UTF_8;
    }
}
