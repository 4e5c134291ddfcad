package snake.api.solver.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.json.JsonMapper;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class RuntimeFilesTest {
    private static final String POLICY = "Content-Security-Policy";

    private final HttpClient client = HttpClient.newHttpClient();

    @LocalServerPort
    private int port;

    @Test
    void theListIsAlwaysThereAndNeverStale() throws Exception {
        boolean packed = new ClassPathResource("runtimes/runtimes.json").exists();

        HttpResponse<byte[]> reply = get("/runtimes/runtimes.json");

        assertThat(reply.headers().allValues("Cache-Control")).containsExactly("no-cache");
        assertThat(JsonMapper.shared().readTree(reply.body()).propertyNames())
                .containsExactly(packed ? new String[] {"pyodide", "clang", "quickjs"} : new String[0]);
    }

    @Test
    void aPackedFileIsCachedForGood() throws Exception {
        HttpResponse<byte[]> reply = get("/runtimes/0123456789ab/packed.txt");

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(reply.headers().allValues("Cache-Control")).containsExactly("max-age=31536000, public, immutable");
    }

    @Test
    void aFileOfAnotherVersionIsNotFoundAndThatIsNotCached() throws Exception {
        HttpResponse<byte[]> reply = get("/runtimes/000000000000/pyodide/pyodide.mjs.gz");

        assertThat(reply.statusCode()).isEqualTo(404);
        assertThat(reply.headers().allValues("Cache-Control")).noneMatch(value -> value.contains("max-age"));
    }

    @Test
    void onlyTheSandboxMayCompileCodeAndItMayNotCallTheService() throws Exception {
        assertThat(get("/js/runner/gate.js").headers().allValues(POLICY))
                .containsExactly("default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:");
        assertThat(get("/").headers().firstValue(POLICY).orElseThrow())
                .contains("script-src 'self';")
                .doesNotContain("unsafe", "worker-src");
    }

    private HttpResponse<byte[]> get(String path) throws Exception {
        URI address = URI.create("http://127.0.0.1:" + port + path);
        return client.send(HttpRequest.newBuilder(address).build(), BodyHandlers.ofByteArray());
    }
}
