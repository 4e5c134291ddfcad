package baseline;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * What the framework alone costs: the same starters, an endpoint that reads the body and parses nothing, and a constant
 * reply that passes no message converter. It lies outside the package {@code snake}, where the service would find it.
 */
@SpringBootApplication(proxyBeanMethods = false)
@RestController
public class ConstantService {
    private static final byte[] REPLY = """
            {"endTime":9,"cause":"WALL","collision":{"row":7,"col":4},"length":2,"applesEaten":1}
            """.getBytes(StandardCharsets.UTF_8);

    @PostMapping("/api/v1/simulations")
    void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.getInputStream().readNBytes(request.getContentLength());
        response.setContentType("application/json");
        response.setContentLength(REPLY.length);
        response.getOutputStream().write(REPLY);
    }

    public static void main(String[] args) {
        SpringApplication.run(ConstantService.class, args);
    }
}
