package snake.api.simulation;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;
import snake.core.format.GameFormat;
import snake.core.format.support.GameReader;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.web.binding.RequestBodyConverter;
import snake.web.capacity.BodyReader;

@Component
class SimulationRequestConverter extends RequestBodyConverter<SimulationRequest> {
    SimulationRequestConverter(BodyReader bodies, HttpServletRequest request) {
        super(SimulationRequest.class, bodies, request);
    }

    @Override
    protected SimulationRequest read(byte[] body, GameFormat format, Strictness strictness) {
        GameReader reader = format.readerOf(body, strictness);
        locateFaultsWith(reader::locate);
        return reader.read();
    }
}
