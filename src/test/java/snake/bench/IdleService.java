package snake.bench;

import java.util.Map;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** What the HTTP benchmark compares with: a Spring Boot endpoint, as it comes, that reads the body and does nothing. */
@EnableAutoConfiguration
@RestController
public class IdleService {
    @PostMapping("/api/v1/**")
    Map<String, Integer> read(@RequestBody byte[] body) {
        return Map.of("bytes", body.length);
    }

    public static void main(String[] args) {
        new SpringApplicationBuilder(IdleService.class)
                .properties("spring.config.name=none")
                .run(args);
    }
}
