package snake.web.problem;

import io.swagger.v3.oas.annotations.Hidden;
import java.util.Locale;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import snake.core.i18n.Messages;
import snake.web.reply.LanguageResolver;
import snake.web.reply.PlainText;
import snake.web.reply.ServicePath;

/** Explains each type of problem at its own address, as RFC 9457 asks. */
@Hidden
@RestController
class ProblemPageController {

    @GetMapping("/problems/{name}")
    ResponseEntity<String> explain(@PathVariable String name, Locale language, ServicePath service) {
        return ProblemType.NAMED.stream()
                .filter(type -> type.reason().equals(name))
                .findFirst()
                .map(type -> ResponseEntity.ok()
                        .contentType(PlainText.MEDIA_TYPE)
                        .headers(LanguageResolver.headersFor(language))
                        .body(page(type, language, service)))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }

    private static String page(ProblemType type, Locale language, ServicePath service) {
        Messages messages = Messages.of("problems", language);
        return type.status() + " " + type.title() + "\n\n" + messages.get(type.reason()) + "\n\n"
                + messages.get("members", service.publicPath()) + "\n";
    }
}
