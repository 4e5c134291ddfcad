package snake.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/** A program, made by editing a right one. */
record Submission(String language, String source) {
    static final Submission PYTHON = new Submission("python", read("snake.py"));
    static final Submission JAVASCRIPT = new Submission("javascript", read("snake.js"));
    static final Submission C = new Submission("c", read("snake.c"));
    static final Submission CPP =
            new Submission("cpp", C.source).with("<stdlib.h>", "<iostream>\n#include <vector>\nusing namespace std;");

    static final Submission WRONG_PYTHON = PYTHON.with("{(1, 1)}", "set()");
    static final Submission WRONG_CPP = CPP.with("entered[1][1] = 1;", "");

    Submission with(String original, String replacement) {
        assertThat(source).containsOnlyOnce(original);
        return withSource(source.replace(original, replacement));
    }

    Submission after(String start) {
        return withSource(start + "\n" + source);
    }

    Submission withSource(String text) {
        return new Submission(language, text);
    }

    int lineOf(String text) {
        assertThat(source).containsOnlyOnce(text);
        return source.substring(0, source.indexOf(text)).split("\n", -1).length;
    }

    String extension() {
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
