package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.yaml.snakeyaml.Yaml;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import tools.jackson.databind.json.JsonMapper;

/** Serves openapi.yaml as JSON. The document is written by hand, and tests hold the controllers to it. */
@RestController
class OpenApiController {
    private static final Pattern PATH_PREFIX = Pattern.compile("(?:/[A-Za-z0-9._~-]+){1,16}/?");

    private final Supplier<Map<String, Object>> document = SingletonSupplier.of(OpenApiController::load);
    private final Replies replies;

    OpenApiController(Replies replies) {
        this.replies = replies;
    }

    @GetMapping("/v3/api-docs")
    void describe(HttpServletRequest request, HttpServletResponse response) {
        Map<String, Object> served = new LinkedHashMap<>(document.get());
        served.put("servers", List.of(Map.of("url", basePath(request))));
        Reply reply = Reply.of(
                "application/json", out -> out.write(JsonMapper.shared().writeValueAsBytes(served)));
        replies.send(reply, request, response);
    }

    /** A path alone is right under whichever scheme and host the document was fetched from. */
    private static String basePath(HttpServletRequest request) {
        String prefix = request.getHeader("X-Forwarded-Prefix");
        String path =
                (prefix != null && PATH_PREFIX.matcher(prefix).matches() ? prefix : "") + request.getContextPath();
        return path.isEmpty() ? "/" : path.replaceFirst("/$", "");
    }

    private static Map<String, Object> load() {
        try (InputStream yaml = new ClassPathResource("openapi.yaml").getInputStream()) {
            return new Yaml().load(yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
