package snake;

import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import tools.jackson.databind.json.JsonMapper;

/** Reads the examples that hold the Java and the JavaScript version of a function to the same results. */
public final class SharedExamples {
    private SharedExamples() {}

    public static Stream<Arguments> in(String file) {
        return JsonMapper.shared()
                .readTree(Path.of("src/test/resources/examples", file))
                .valueStream()
                .map(example -> argumentSet(example.required("name").asString(), example));
    }
}
