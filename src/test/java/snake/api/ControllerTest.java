package snake.api;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problems;

/** One controller in Spring's test slice, with no server: the settings, the problems and a registry are all it needs. */
@Import({Problems.class, SimpleMeterRegistry.class})
@EnableConfigurationProperties(SnakeProperties.class)
public abstract class ControllerTest {

    @Autowired
    protected MockMvcTester mvc;
}
