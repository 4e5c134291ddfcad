package snake.api.batch;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import snake.api.batch.BatchResponse.BatchEntry;
import snake.api.simulation.SimulationOptions;
import snake.api.simulation.SimulationService;
import snake.core.game.fault.BadInputException;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.reply.ServicePath;

/** Gives each game of a batch its result or its own error. */
@Service
class BatchService {

    /** The faults of one batch are limited, because a fault can take three bytes to send and two hundred to report. */
    private static final int MAX_FAULTS_LISTED = 1_000;

    private final SimulationService simulations;

    BatchService(SimulationService simulations) {
        this.simulations = simulations;
    }

    BatchResponse simulate(BatchRequest batch, Locale language, ServicePath path) {
        AtomicInteger faultsLeft = new AtomicInteger(MAX_FAULTS_LISTED);
        Stream<BatchEntry> results = batch.games().stream().map(game -> {
            try {
                return new BatchEntry(simulations.simulate(game.get(), SimulationOptions.OUTCOME_ONLY), null);
            } catch (BadInputException invalid) {
                int room = Math.max(1, faultsLeft.getAndAdd(-invalid.faults().size()));
                return new BatchEntry(null, new Problem(ProblemException.of(invalid), language, path, room));
            }
        });
        return new BatchResponse(results, batch.games().size());
    }
}
