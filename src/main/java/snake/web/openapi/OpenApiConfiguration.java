package snake.web.openapi;

import static java.util.Objects.requireNonNull;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.parameters.Parameter.StyleEnum;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.LinkedHashMap;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.customizers.ParameterCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import snake.web.reply.Accept;
import snake.web.reply.ServicePath;

/** Writes the OpenAPI document's introduction, and adjusts the document for generated clients. */
@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(
        info = @Info(title = "Snake Simulator", version = "1", description = OpenApiConfiguration.INTRODUCTION),
        tags = {
            @Tag(name = "Simulations", description = "Play games."),
            @Tag(name = "Pictures", description = "Draw a game.")
        })
class OpenApiConfiguration {

    static final String INTRODUCTION = """
            Says when and how a game of Snake ends, and draws it. \
            The game is problem 3190 of Baekjoon Online Judge; its problem 10875 is a special case.

            **The rules.** A square board has walls all round; rows and columns count from 1, at the top left. A snake \
            of length 1 starts on (1,1), heading east. In each second:

            1. The head moves one cell.
            2. If that cell is off the board or part of the snake, the game ends in this second. The tail has not moved yet.
            3. If the cell holds an apple, the apple is gone and the tail stays. If not, the tail leaves its cell.
            4. If a turn is set for this second, the heading turns 90 degrees.

            **Bodies** may be up to 16 MiB. `application/json` is read as JSON. With `text/plain`, \
            `application/octet-stream`, the form type of `curl -d` or no type, a body that starts with `{` is JSON and \
            any other is the contest's text.

            **Errors** are always `application/problem+json`. Messages are English, or Korean if `Accept-Language` asks. \
            The schema `Fault` lists the codes. Every reply has an `X-Request-Id`: yours, if you sent one.

            **Binary replies**, such as GIFs, need `-o FILE` in curl.

            **Stability.** Paths, parameters, members, problem types and codes stay. New members and codes may appear. \
            The wording of messages may change between releases.
            """;

    /** This extension holds a 200 reply's types other than JSON. The service's Swagger UI still offers them. */
    private static final String OTHER_CONTENT = "x-other-content";

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Accept.class, ServicePath.class);
    }

    @Bean
    OperationCustomizer bodies() {
        return (operation, handler) -> {
            ApiResponse ok = requireNonNull(operation.getResponses().get("200"));
            if (operation.getRequestBody() != null) {
                dropExampleDescriptions(operation.getRequestBody().getContent());
            }
            dropExampleDescriptions(ok.getContent());
            setOtherTypesAside(ok);
            return operation;
        };
    }

    /** Removes each example's description, because springdoc fills it with the name, and Swagger UI would show that. */
    private static void dropExampleDescriptions(Content content) {
        content.values().stream()
                .filter(type -> type.getExamples() != null)
                .forEach(type -> type.getExamples().values().forEach(example -> example.description(null)));
    }

    /**
     * Moves other types out of a JSON reply, or else a generated client would return "JSON or string" without members.
     */
    private static void setOtherTypesAside(ApiResponse ok) {
        var others = new LinkedHashMap<>(ok.getContent());
        if (others.remove(APPLICATION_JSON_VALUE) != null && !others.isEmpty()) {
            ok.getContent().keySet().removeAll(others.keySet());
            ok.addExtension(OTHER_CONTENT, others);
        }
    }

    /** Describes a query parameter as optional instead of nullable, and a list as separated by commas. */
    @Bean
    ParameterCustomizer queryParameters() {
        return (parameter, declaration) -> {
            if (parameter == null) {
                return null; // The argument is the body, and not a parameter.
            }
            parameter.getSchema().description(null).nullable(null);
            return parameter.getSchema().getItems() == null
                    ? parameter
                    : parameter.style(StyleEnum.FORM).explode(false);
        };
    }
}
