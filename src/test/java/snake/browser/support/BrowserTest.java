package snake.browser.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.boot.test.context.SpringBootTest;

/** Starts the service for a browser. The browser may cache the page's files, which the tests would fetch hundreds of times. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "spring.web.resources.cache.cachecontrol.no-cache=false",
            "spring.web.resources.cache.cachecontrol.max-age=1h"
        })
public @interface BrowserTest {}
