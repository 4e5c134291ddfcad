package snake.api.batch;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;
import snake.core.format.GameFormat;
import snake.core.game.Strictness;
import snake.web.binding.RequestBodyConverter;
import snake.web.capacity.BodyReader;
import snake.web.config.SnakeProperties;

@Component
class BatchRequestConverter extends RequestBodyConverter<BatchRequest> {

    private final int maxGames;

    BatchRequestConverter(BodyReader bodies, HttpServletRequest request, SnakeProperties settings) {
        super(BatchRequest.class, bodies, request);
        maxGames = settings.maxBatchSize();
    }

    @Override
    protected BatchRequest read(byte[] body, GameFormat format, Strictness strictness) {
        return new BatchRequest(format.readBatch(body, strictness, maxGames));
    }
}
