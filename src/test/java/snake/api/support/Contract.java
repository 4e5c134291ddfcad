package snake.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The committed OpenAPI document, as a judge of real replies. */
public final class Contract {
    public static final Path SNAPSHOT = Path.of("docs/openapi.yaml");
    public static final JsonNode DOCUMENT = load();

    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDialect(Dialects.getOpenApi30());
    private static final Map<String, Schema> SCHEMAS = new ConcurrentHashMap<>();
    private static final int MAX_VALIDATED_BYTES = 1_000_000;

    private Contract() {}

    static void check(String method, String path, Answer answer) {
        JsonNode responses = DOCUMENT.path("paths")
                .path(path)
                .path(method.toLowerCase(Locale.ROOT))
                .path("responses");
        if (responses.isMissingNode()) {
            if (answer.status() >= 400) {
                assertThat(answer.type()).isEqualTo("application/problem+json");
                checkValue("#/components/schemas/Problem", answer.json());
            }
            return;
        }
        String status = Integer.toString(answer.status());
        JsonNode response = resolve(responses.path(responses.has(status) ? status : "default"));
        JsonNode content = response.path("content");
        if (answer.bytes().length == 0 && content.isEmpty()) {
            return;
        }
        assertThat(Stream.of(content, response.path("x-other-content"))
                        .flatMap(types -> types.propertyNames().stream()))
                .as("documented types of a %s", status)
                .contains(answer.type());
        if (answer.type().matches(".*[/+]json") && answer.bytes().length <= MAX_VALIDATED_BYTES) {
            checkValue(content.path(answer.type()).path("schema").path("$ref").asString(), answer.json());
        }
    }

    static void checkValue(String reference, JsonNode value) {
        assertThat(SCHEMAS.computeIfAbsent(reference, Contract::closedSchema).validate(value))
                .isEmpty();
    }

    public static JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asString().substring(1)) : node;
    }

    /** Callers must allow for new members, but here one that the document lacks is a failure. */
    private static Schema closedSchema(String reference) {
        ObjectNode root = JsonMapper.shared().createObjectNode().put("$ref", reference);
        JsonNode schemas = DOCUMENT.at("/components/schemas").deepCopy();
        schemas.values().stream()
                .filter(schema -> schema.has("properties"))
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        root.putObject("components").set("schemas", schemas);
        return REGISTRY.getSchema(root);
    }

    private static JsonNode load() {
        try (InputStream yaml = Files.newInputStream(SNAPSHOT)) {
            return JsonMapper.shared().valueToTree(new Yaml().load(yaml));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
