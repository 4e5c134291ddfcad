package snake.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the service replied. */
public record Answer(HttpResponse<byte[]> response) {
    public static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return String.join(", ", response.headers().allValues(name));
    }

    public String type() {
        return header("Content-Type").split(";", 2)[0];
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(bytes());
    }

    public long endTime() {
        assertThat(status()).as(this::text).isEqualTo(200);
        return json().get("endTime").asLong();
    }

    public String detail() {
        return json().get("detail").asString();
    }

    /** Checks the kind of problem, and gives each of its faults as {@code CODE where line}. */
    public List<String> faults(int status, String type) {
        assertThat(status()).as(this::text).isEqualTo(status);
        assertThat(json().get("type").asString())
                .as(this::text)
                .isEqualTo(type.contains(":") ? type : "/problems/" + type);
        return faultsOf(json());
    }

    public static List<String> faultsOf(JsonNode problem) {
        return problem.get("errors")
                .valueStream()
                .map(fault -> String.join(
                        " ",
                        fault.get("code").asString(),
                        fault.path("pointer").asString(""),
                        fault.path("parameter").asString(""),
                        fault.path("line").asString("")))
                .map(fault -> fault.replaceAll(" +", " ").strip())
                .toList();
    }
}
