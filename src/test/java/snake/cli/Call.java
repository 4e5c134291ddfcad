package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.cli.support.Terminal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One call of the command line, in this JVM. */
public record Call(int exitCode, ByteArrayOutputStream output, String err) {
    public static Call of(String... arguments) {
        return of(Platforms.speaking("C"), "", arguments);
    }

    public static Call of(Platform platform, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Commands.run(
                List.of(arguments), Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, platform));
        return new Call(exitCode, out, err.toString(UTF_8));
    }

    byte[] bytes() {
        return output.toByteArray();
    }

    public String out() {
        return output.toString(UTF_8);
    }

    /** The output with its wrapped lines joined. */
    public String prose() {
        return out().replaceAll("\\s+", " ");
    }

    public JsonNode json() {
        return new JsonMapper().readTree(bytes());
    }
}
