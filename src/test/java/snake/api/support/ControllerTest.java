package snake.api.support;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import snake.web.capacity.BodyReader;
import snake.web.capacity.Capacity;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problems;

/** One controller in Spring's test slice, with no server: these beans are all that it needs besides. */
@Import({Problems.class, Capacity.class, BodyReader.class, SimpleMeterRegistry.class})
@EnableConfigurationProperties(SnakeProperties.class)
public abstract class ControllerTest {

    @Autowired
    protected MockMvcTester mvc;
}
