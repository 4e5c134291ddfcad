package snake.bench;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.core.game.Direction;

/**
 * The HTTP benchmark's second yardstick is the service that a user would otherwise write: Spring's default binding,
 * cascading validation and a loop over a grid. It plays only the contest's games, and reads only JSON.
 */
@EnableAutoConfiguration
@RestController
public class ObviousService {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    record Apple(
            @Min(1) @Max(100) int row, @Min(1) @Max(100) int col) {}

    record Turn(@Min(1) @Max(10_000) int time, @NotNull Direction direction) {}

    record Request(
            @Min(2) @Max(100) int boardSize,
            @NotNull @Size(max = 100) List<@Valid Apple> apples,
            @NotNull @Size(max = 100) List<@Valid Turn> turns) {}

    record Response(int endTime) {}

    @PostMapping("/api/v1/simulations")
    Response simulate(@Valid @RequestBody Request game) {
        int size = game.boardSize();
        boolean[][] apples = new boolean[size + 1][size + 1];
        game.apples().forEach(apple -> apples[apple.row()][apple.col()] = true);
        boolean[][] taken = new boolean[size + 1][size + 1];
        Deque<int[]> body = new ArrayDeque<>(List.of(new int[] {1, 1}));
        taken[1][1] = true;

        int heading = 0;
        int nextTurn = 0;
        for (int time = 1; ; time++) {
            int row = body.getFirst()[0] + STEPS[heading][0];
            int col = body.getFirst()[1] + STEPS[heading][1];
            if (row < 1 || row > size || col < 1 || col > size || taken[row][col]) {
                return new Response(time);
            }
            body.addFirst(new int[] {row, col});
            taken[row][col] = true;
            if (apples[row][col]) {
                apples[row][col] = false;
            } else {
                int[] tail = body.removeLast();
                taken[tail[0]][tail[1]] = false;
            }
            if (nextTurn < game.turns().size() && game.turns().get(nextTurn).time() == time) {
                heading = (heading + (game.turns().get(nextTurn++).direction() == Direction.RIGHT ? 1 : 3)) % 4;
            }
        }
    }

    public static void main(String[] args) {
        new SpringApplicationBuilder(ObviousService.class)
                .properties("spring.config.name=none")
                .run(args);
    }
}
