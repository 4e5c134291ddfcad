package snake.bench;

import java.util.Map;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.Profile;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** What the HTTP benchmark compares with: a Spring Boot endpoint, as it comes, that reads the body and does nothing. */
@EnableAutoConfiguration
@RestController
@Profile(IdleService.PROFILE)
public class IdleService {
    /** Keeps it out of the service's own tests, which scan this package. */
    static final String PROFILE = "idle";

    @PostMapping("/api/v1/**")
    Map<String, Integer> read(@RequestBody byte[] body) {
        return Map.of("bytes", body.length);
    }

    public static void main(String[] args) {
        new SpringApplicationBuilder(IdleService.class)
                .profiles(PROFILE)
                .properties("spring.config.name=none")
                .run(args);
    }
}
