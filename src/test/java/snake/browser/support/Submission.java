package snake.browser.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/** A program, made by editing a right one. */
public record Submission(String language, String source) {
    public static final Submission PYTHON = new Submission("python", read("snake.py"));
    public static final Submission JAVASCRIPT = new Submission("javascript", read("snake.js"));
    public static final Submission C = new Submission("c", read("snake.c"));
    public static final Submission CPP =
            new Submission("cpp", C.source).with("<stdlib.h>", "<iostream>\n#include <vector>\nusing namespace std;");

    public static final Submission WRONG_PYTHON = PYTHON.with("{(1, 1)}", "set()");
    public static final Submission WRONG_CPP = CPP.with("entered[1][1] = 1;", "");

    public Submission with(String original, String replacement) {
        assertThat(source).containsOnlyOnce(original);
        return withSource(source.replace(original, replacement));
    }

    public Submission after(String start) {
        return withSource(start + "\n" + source);
    }

    public Submission withSource(String text) {
        return new Submission(language, text);
    }

    public int lineOf(String text) {
        assertThat(source).containsOnlyOnce(text);
        return source.substring(0, source.indexOf(text)).split("\n", -1).length;
    }

    public String extension() {
        return Map.of("python", "py", "javascript", "js").getOrDefault(language, language);
    }

    static String read(String solution) {
        try {
            return new ClassPathResource("solutions/" + solution).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return language;
    }
}
