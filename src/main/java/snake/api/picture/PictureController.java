package snake.api.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.simulation.SimulationRequest;
import snake.web.binding.InputOptions;
import snake.web.capacity.Admission;
import snake.web.reply.StreamedBody;

/** Draws a game. The {@code format} parameter alone chooses the reply's type, whatever {@code Accept} says. */
@RestController
@RequestMapping("/api/v1/pictures")
@Tag(name = "Pictures")
class PictureController {

    private static final CacheControl FOR_A_DAY =
            CacheControl.maxAge(Duration.ofDays(1)).cachePublic();

    private final PictureService service;

    PictureController(PictureService service) {
        this.service = service;
    }

    @PostMapping
    @Operation(
            summary = "Draw a game as a GIF or an SVG",
            description = "Boards of up to 100 cells a side, and up to 1,000 frames. Ask for a longer game in parts.")
    @PictureResponses
    ResponseEntity<StreamedBody> drawPicture(
            @ParameterObject PictureQuery query,
            @ParameterObject InputOptions inputOptions,
            @Valid @RequestBody SimulationRequest request,
            @RequestAttribute Admission admission) {
        StreamedBody picture = service.draw(request.draft(), query);
        admission.acquire();
        return ResponseEntity.ok().contentType(query.mediaType()).body(picture);
    }

    @GetMapping
    @Operation(
            summary = "Draw the game in the address",
            description =
                    "The same picture as the POST gives, for a page or a README to show. Every contest game fits.")
    @PictureResponses
    @ApiResponse(
            responseCode = "304",
            description = "The picture with the tag in `If-None-Match` is still right.",
            content = @Content)
    ResponseEntity<StreamedBody> getPicture(
            @ParameterObject LinkedGame game,
            @ParameterObject PictureQuery query,
            @RequestAttribute Admission admission) {
        StreamedBody picture = service.draw(game.toDraft(), query);
        admission.acquire();
        return ResponseEntity.ok()
                .contentType(query.mediaType())
                .cacheControl(FOR_A_DAY)
                .eTag(weakTag(game, query))
                .body(picture);
    }

    @GetMapping("/limits")
    @Operation(summary = "Get the limits of pictures")
    @ApiResponse(responseCode = "200", description = "The limits that are in force.")
    ResponseEntity<PictureService.Bounds> getPictureLimits() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(service.bounds());
    }

    /** Made of what is shown, so it is known before the bytes are. Weak, as another release may draw that otherwise. */
    private static String weakTag(LinkedGame game, PictureQuery query) {
        return "W/\"" + DigestUtils.md5DigestAsHex((game + " " + query).getBytes(UTF_8)) + "\"";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @ApiResponse(
            responseCode = "200",
            description = "The picture, in the type that `format` names.",
            content = {
                @Content(mediaType = "image/gif", schema = @Schema(type = "string", format = "binary")),
                @Content(mediaType = "image/svg+xml", schema = @Schema(type = "string", format = "binary"))
            })
    @ApiResponse(responseCode = "422", ref = "ReplyTooLarge")
    private @interface PictureResponses {}
}
