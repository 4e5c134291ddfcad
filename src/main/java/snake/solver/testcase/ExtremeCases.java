package snake.solver.testcase;

import java.util.List;

/** These cases reach the contest's limits. In each, the answer changes if the extreme part of the input is lost. */
final class ExtremeCases {
    private ExtremeCases() {}

    static List<TestCase> all() {
        return List.of(
                Route.on(100).lateTurn(101).named("largest-board"),
                manyDigits(),
                likeDigits(),
                farCorners(),
                hundredthApple(),
                hundredthTurn(),
                longestSnake(),
                longestGame());
    }

    private static TestCase manyDigits() {
        return Route.on(64)
                .go(41)
                .walk("R")
                .go(56)
                .walk("R")
                .go(11)
                .walk("***R .R .R")
                .named("many-digits");
    }

    /**
     * A program takes (1,11) for (11,1) if it joins a cell's digits into a key, and for (2,1) if its key is ten times
     * the row plus the column. Either way its snake grows one cell too long.
     */
    private static TestCase likeDigits() {
        return Route.on(12).apple(11, 1).apple(2, 1).go(6).walk("**...R .R .R").named("like-digits");
    }

    /** The three apples make the snake just long enough to bite its tail. */
    private static TestCase farCorners() {
        Route route = Route.on(100).repeat(3, side -> side.go(98).walk("*R"));
        return route.go(5).walk("R .R .R").named("far-corners");
    }

    /** The first apple is never eaten, so the last makes a snake of 100, just enough for a loop of 100 cells. */
    private static TestCase hundredthApple() {
        Route route = Route.on(60).apple(60, 60).go(2).walk("R .L");
        return route.eat(49).walk("R *R").eat(49).walk("R").named("hundredth-apple");
    }

    private static TestCase hundredthTurn() {
        return Route.on(9).walk(".R".repeat(100)).named("hundredth-turn");
    }

    /** A snake of 101 just clears a loop of 102 cells, and then fails one of 100. */
    private static TestCase longestSnake() {
        Route route = Route.on(70).go(1).eat(50).walk("R *R").eat(49).walk(".R .R");
        return route.go(50).walk("R .R").go(49).walk("R").named("longest-snake");
    }

    /**
     * No contest game is longer than this one: its 100 turns each end a leg of 99 seconds, and the last leg takes 100.
     */
    private static TestCase longestGame() {
        Route route = Route.on(100).eat(99).walk("R *").go(98).walk("R");
        return route.repeat(98, leg -> leg.go(99).walk("R")).named("longest-game");
    }
}
