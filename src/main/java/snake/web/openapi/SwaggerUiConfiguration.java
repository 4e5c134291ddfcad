package snake.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springdoc.core.properties.SpringDocConfigProperties;
import org.springdoc.core.properties.SwaggerUiConfigProperties;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.handler.SimpleUrlHandlerMapping;
import org.springframework.web.servlet.mvc.ParameterizableViewController;
import org.springframework.web.util.HtmlUtils;

/**
 * Serves the service's own Swagger UI page instead of springdoc's. The page shortens long replies, and its links are
 * relative, so they work behind any prefix.
 */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty(
        name = {"springdoc.api-docs.enabled", "springdoc.swagger-ui.enabled"},
        matchIfMissing = true)
class SwaggerUiConfiguration {

    /** This order puts Swagger UI's page after the controllers, and before the static files. */
    private static final int ORDER = 1;

    @Bean
    SimpleUrlHandlerMapping swaggerUiPages(SpringDocConfigProperties docs, SwaggerUiConfigProperties ui)
            throws IOException {
        // Springdoc serves Swagger UI's files from this folder, and redirects its own address there.
        String folder = ui.getPath().replaceFirst("/[^/]*$", "") + "/swagger-ui/";
        String template = new ClassPathResource("openapi/swagger-ui.html")
                .getContentAsString(UTF_8)
                .replace("{document}", asRelativeLink(docs.getApiDocs().getPath()))
                .replace("{library}", asRelativeLink(folder));
        Map<String, Object> pages = new HashMap<>();
        for (String path : List.of("/swagger-ui.html", folder, folder + "index.html")) {
            String root = "./" + "../".repeat(StringUtils.countOccurrencesOf(path, "/") - 1);
            pages.put(path, controllerOf(template.replace("{root}", root).getBytes(UTF_8)));
        }
        return new SimpleUrlHandlerMapping(pages, ORDER);
    }

    /**
     * Maps the files that the Swagger UI page needs, so that they are still served when {@code snake.api-only} is true.
     */
    @Bean
    WebMvcConfigurer swaggerUiFiles() {
        return new WebMvcConfigurer() {
            @Override
            public void addResourceHandlers(ResourceHandlerRegistry registry) {
                registry.addResourceHandler(
                                "/favicon.svg", "/css/swagger.css", "/js/swagger/main.js", "/js/swagger/shorten.js")
                        .addResourceLocations("classpath:/static/")
                        .setCacheControl(CacheControl.noCache());
            }
        };
    }

    private static String asRelativeLink(String path) {
        return HtmlUtils.htmlEscape(path.replaceFirst("^/", ""));
    }

    private static ParameterizableViewController controllerOf(byte[] html) {
        ParameterizableViewController controller = new ParameterizableViewController();
        controller.setCacheControl(CacheControl.noCache());
        controller.setView((model, request, response) -> {
            response.setContentType("text/html;charset=UTF-8");
            response.getOutputStream().write(html);
        });
        return controller;
    }
}
