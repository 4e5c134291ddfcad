package snake.api.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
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
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.simulation.SimulationApiDocs;
import snake.core.game.SimulationRequest;
import snake.web.binding.InputOptions;
import snake.web.capacity.WeightedBody;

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

    @PostMapping(consumes = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(summary = "Draw a game as a GIF or an SVG", description = """
            Boards of up to 100 cells a side, and up to 1,000 frames. Ask for a longer game in parts. A GIF is binary: \
            give curl `-o game.gif`.""")
    @SimulationApiDocs.GameBody
    @PictureResponses
    ResponseEntity<WeightedBody> drawPicture(
            @Valid @ParameterObject PictureQuery query,
            @Valid @ParameterObject StillQuery still,
            @Valid @ParameterObject InputOptions input,
            @Valid @RequestBody SimulationRequest request) {
        WeightedBody picture = service.draw(request.toGame(input.strictness()), query, still.at());
        return ResponseEntity.ok().contentType(query.mediaType()).body(picture);
    }

    @GetMapping
    @Operation(summary = "Draw the game in the address", description = """
            The same picture as the POST gives, for a page or a README to show. A replay link's parameters can be \
            copied whole. Every contest game fits in the address, but a GIF has at most 1,000 frames: a longer game \
            gets 422 unless `from` and `to` choose a part of it. A GIF is binary: give curl `-o game.gif`.""")
    @PictureResponses
    @ApiResponse(
            responseCode = "304",
            description = "The picture with the tag in `If-None-Match` is still right.",
            content = @Content)
    ResponseEntity<WeightedBody> getPicture(
            @Valid @ParameterObject LinkedGame game,
            @Valid @ParameterObject PictureQuery query,
            @Valid @ParameterObject LinkedView view) {
        return ResponseEntity.ok()
                .contentType(query.mediaType())
                .cacheControl(FOR_A_DAY)
                .eTag(weakTag(game, query, view))
                .body(service.draw(game.toGame(), query, view.at()));
    }

    @GetMapping("/limits")
    @Operation(summary = "Get the limits of pictures")
    @ApiResponse(
            responseCode = "200",
            description = "The limits that are in force.",
            content =
                    @Content(
                            schema = @Schema(implementation = PictureService.Bounds.class),
                            examples = @ExampleObject(name = "sample", summary = "The defaults", value = """
                    {"maxBoardSize": 100, "maxFrames": 1000, "maxFps": 50}""")))
    ResponseEntity<PictureService.Bounds> getPictureLimits() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(service.bounds());
    }

    /**
     * Returns an ETag made from the parameters, so it is known before the picture is drawn. It is weak, because another
     * release may draw the same game differently.
     */
    private static String weakTag(LinkedGame game, PictureQuery query, LinkedView view) {
        return "W/\"" + DigestUtils.md5DigestAsHex((game + " " + query + " " + view.at()).getBytes(UTF_8)) + "\"";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @ApiResponse(
            responseCode = "200",
            description = "The picture, in the type that `format` names.",
            content = {
                @Content(mediaType = "image/gif", schema = @Schema(type = "string", format = "binary")),
                @Content(mediaType = "image/svg+xml", schema = @Schema(type = "string", format = "binary"))
            })
    @ApiResponse(responseCode = "422", ref = "PictureTooLarge")
    private @interface PictureResponses {}
}
