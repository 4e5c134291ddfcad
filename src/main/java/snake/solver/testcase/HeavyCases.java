package snake.solver.testcase;

import java.util.List;

/**
 * These games last thousands of seconds and have all the apples and turns that the contest allows. Each makes another
 * slow design do its most work.
 */
final class HeavyCases {

    private HeavyCases() {}

    static List<TestCase> all() {
        return List.of(uneatenApples(), leftLaps(), lateBite(), halfTheBoard());
    }

    /** A program that searches a list of apples goes through all of them in every second. */
    private static TestCase uneatenApples() {
        Route route = Route.on(100);
        for (int apple = 0; apple < 100; apple++) {
            route.apple(45 + apple / 10, 45 + apple % 10);
        }
        return route.repeat(100, leg -> leg.go(99).walk("R")).named("uneaten-apples");
    }

    /** The body is at its longest from second 100 on, and the list of turns never runs out. */
    private static TestCase leftLaps() {
        Route route = Route.on(100).eat(1).walk("R").eat(99).walk("L");
        route.repeat(48, legs -> legs.go(98).walk("L").go(99).walk("L"));
        return route.go(98).walk("L").lateTurn(10_000).named("left-laps");
    }

    /** A program that keeps every cell that the head has visited has over 9,500 of them when the body matters. */
    private static TestCase lateBite() {
        Route route = Route.on(100).repeat(96, leg -> leg.go(99).walk("R"));
        return route.go(10).walk("R").eat(50).walk("L *L").eat(49).walk("L").named("late-bite");
    }

    /** The snake sweeps row after row, so a program that keeps a set of visited cells gets over 5,000 different ones. */
    private static TestCase halfTheBoard() {
        Route route = Route.on(100).eat(99).walk("R *R").go(99).walk("L .L");
        return route.repeat(24, rows -> rows.go(99).walk("R .R").go(99).walk("L .L"))
                .named("half-the-board");
    }
}
