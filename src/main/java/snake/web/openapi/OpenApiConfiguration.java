package snake.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.swagger.v3.oas.models.parameters.Parameter.StyleEnum;
import jakarta.servlet.ServletContext;
import java.util.regex.Pattern;
import org.springdoc.core.customizers.ParameterCustomizer;
import org.springdoc.core.customizers.ServerBaseUrlCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springdoc.webmvc.ui.SwaggerIndexTransformer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.resource.TransformedResource;
import snake.web.reply.ReplyType;

/** The document's introduction and server, and Swagger UI's start. */
@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(
        info = @Info(title = "Snake Simulator", version = "1", description = OpenApiConfiguration.INTRODUCTION),
        tags = {
            @Tag(name = "Simulations", description = "Play games."),
            @Tag(name = "Solutions", description = "Test a program that solves the problem."),
            @Tag(name = "Pictures", description = "Draw a game.")
        })
class OpenApiConfiguration {

    static final String INTRODUCTION = """
            Says when and how a game of Snake ends, draws it, and tells a solver why their program is wrong.

            **The rules.** A square board has walls all round; rows and columns count from 1, at the top left. A snake \
            of length 1 starts on (1,1), heading east. In each second:

            1. The head moves one cell.
            2. If that cell is off the board or part of the snake, the game ends in this second. The tail has not moved yet.
            3. If the cell holds an apple, the apple is gone and the tail stays. If not, the tail leaves its cell.
            4. If a turn is set for this second, the heading turns 90 degrees.

            **Bodies** may be up to 16 MiB. `application/json` is read as JSON. With `text/plain`, \
            `application/octet-stream`, the form type of `curl -d` or no type, a body that starts with `{` is JSON and \
            any other is the contest's text.

            **Errors** are always `application/problem+json`. Messages are English, or Korean if `Accept-Language` asks.

            **Stability.** Paths, parameters, members, problem types and codes stay. New members, codes and mistake ids \
            may appear. The wording of messages, the test suite and seeded output may change between releases.
            """;

    private static final Pattern PATH_PREFIX = Pattern.compile("(?:/[A-Za-z0-9._~-]+){1,16}/?");

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(ReplyType.class);
    }

    /** A path alone is right under whichever scheme and host the document was fetched from. */
    @Bean
    ServerBaseUrlCustomizer relativeServer(ServletContext context) {
        return (absoluteUrl, request) -> {
            String prefix = request.getHeaders().getFirst("X-Forwarded-Prefix");
            String path =
                    (prefix != null && PATH_PREFIX.matcher(prefix).matches() ? prefix : "") + context.getContextPath();
            return path.isEmpty() ? "/" : path.replaceFirst("/$", "");
        };
    }

    /** A query parameter is absent rather than null, and a list is written with commas. */
    @Bean
    ParameterCustomizer queryParameters() {
        return (parameter, declaration) -> {
            if (parameter == null) {
                return null; // The body.
            }
            parameter.getSchema().description(null).nullable(null);
            return parameter.getSchema().getItems() == null
                    ? parameter
                    : parameter.style(StyleEnum.FORM).explode(false);
        };
    }

    /** Starts springdoc's page as /swagger-ui.html starts: it shortens long replies, and finds a proxy's prefix. */
    @Bean
    SwaggerIndexTransformer swaggerInitializer() {
        byte[] script = "import(\"../js/swagger/main.js\");\n".getBytes(UTF_8);
        return (request, resource, chain) -> "swagger-initializer.js".equals(resource.getFilename())
                ? new TransformedResource(resource, script)
                : resource;
    }
}
