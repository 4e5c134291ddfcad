package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Collectors;
import snake.browser.support.Chromium;
import snake.browser.support.Programs;
import snake.browser.support.Submission;
import snake.browser.support.Tab;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls js/runner/ in a tab, as the page's panel does. */
record PageRunner(Tab tab) {
    private static final Duration MAX_CALL_TIME = Duration.ofMinutes(5);

    /** Skips the calling tests if the browser or the runtimes are missing. */
    static PageRunner openInChromium(String tests, int port) {
        Chromium.require(tests);
        Programs.requireRuntimes(tests);
        Tab tab = Tab.openIn(Chromium.shared());
        tab.open("http://127.0.0.1:" + port + "/");
        return new PageRunner(tab);
    }

    JsonNode check(Submission program) {
        return call("return checkProgram(program, { signal })", program);
    }

    /** Runs it once, on a game that ends in second 9. */
    JsonNode run(Submission program) {
        return run(program, 5000);
    }

    JsonNode run(Submission program, int timeLimit) {
        return run(program, timeLimit, false);
    }

    /** Runs it with the input also in any file that it opens. */
    JsonNode runWithFile(Submission program) {
        return run(program, 5000, true);
    }

    private JsonNode run(Submission program, int timeLimit, boolean withFile) {
        return call("""
                const runner = Runner.of(language);
                await runner.compile(program, signal, () => {});
                return runner.run(program, { input: '6\\n0\\n1\\n3 D\\n', withFile: %b, timeLimit: %d }, signal);
                """.formatted(withFile, timeLimit), program);
    }

    /** The body of an async function that sees the runner's exports, {@code program} and a {@code signal}. */
    JsonNode call(String body, Submission program) {
        return evaluate("""
                // In Firefox each of a driver's scripts would import its own copy, and so load the runtime again.
                const load = (name) => import(new URL(`js/runner/${name}.js`, location));
                window.runner ??= { ...(await load('check')), ...(await load('runner')) };
                const { checkProgram, Runner } = window.runner;
                const [source, language] = args;
                const program = { source, language };
                const { signal } = new AbortController();
                """ + body, program.source(), program.language());
    }

    /** The body of an async function that sees {@code args}. It may outlast the driver's own limit for a script. */
    JsonNode evaluate(String body, Object... args) {
        tab.script("window.settled = null; (async (args) => {" + body + """
                })([...arguments])
                    .then((value) => ({ value }), (error) => ({ rejection: String(error) }))
                    .then((result) => { window.settled = JSON.stringify(result); });
                """, args);
        Tab.eventually(
                MAX_CALL_TIME,
                () -> assertThat(tab.script("return window.settled")).isNotNull());
        JsonNode result = JsonMapper.shared().readTree((String) tab.script("return window.settled"));
        assertThat(result.get("rejection")).isNull();
        return result.path("value");
    }

    /** The mistakes that a report names, or else its first symptom, or else its kind. */
    static String summaryOf(JsonNode outcome) {
        JsonNode report = outcome.path("report");
        String mistakes = mistakesIn(report.path("diagnosis"));
        return mistakes.isEmpty()
                ? report.at("/symptoms/0/code").asString(report.path("kind").asString())
                : mistakes;
    }

    static String mistakesIn(JsonNode diagnosis) {
        return diagnosis
                .at("/explanations/0/mistakes")
                .valueStream()
                .map(mistake -> mistake.path("id").asString())
                .collect(Collectors.joining(" "));
    }
}
