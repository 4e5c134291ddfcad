package snake.api.batch;

import org.springframework.stereotype.Component;
import snake.api.simulation.SimulationRequest;
import snake.format.GameFormat;
import snake.format.support.Source;
import snake.game.Strictness;
import snake.web.binding.RequestBodyConverter;
import snake.web.config.SnakeProperties;

@Component
class BatchRequestConverter extends RequestBodyConverter<BatchRequest> {

    private final int mostGames;

    BatchRequestConverter(SnakeProperties settings) {
        super(BatchRequest.class);
        mostGames = settings.maxBatchSize();
    }

    @Override
    protected BatchRequest read(Source body, GameFormat format, Strictness strictness) {
        return new BatchRequest(format.readBatch(body, strictness, mostGames).map(SimulationRequest::of));
    }
}
