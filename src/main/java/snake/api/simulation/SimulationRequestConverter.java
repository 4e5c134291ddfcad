package snake.api.simulation;

import org.springframework.stereotype.Component;
import snake.format.GameFormat;
import snake.format.support.Source;
import snake.game.Strictness;
import snake.web.binding.RequestBodyConverter;

@Component
class SimulationRequestConverter extends RequestBodyConverter<SimulationRequest> {

    SimulationRequestConverter() {
        super(SimulationRequest.class);
    }

    @Override
    protected SimulationRequest read(Source body, GameFormat format, Strictness strictness) {
        return SimulationRequest.of(format.readGame(body, strictness));
    }
}
