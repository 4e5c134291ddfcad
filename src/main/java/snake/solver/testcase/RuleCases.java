package snake.solver.testcase;

import java.util.List;

/** These small cases each test one rule. A route ends at its last turn or apple, and the snake goes straight on. */
final class RuleCases {
    private RuleCases() {}

    static List<TestCase> walls() {
        return List.of(
                Route.on(2).lateTurn(5).named("smallest-board"),
                Route.on(5).lateTurn(9).named("east-wall"),
                Route.on(4).walk("..R").named("south-wall"),
                Route.on(3).walk(".L").named("north-wall"),
                Route.on(4).walk("..R .R").named("west-wall"),
                Route.on(3).walk("..R ..R ..R").named("along-the-walls"),
                Route.on(4).walk(".R ..L .L").lateTurn(9).named("north-wall-before-last-turn"),
                Route.on(4).walk("...R ..R").lateTurn(20).named("west-wall-before-last-turn"),
                Route.on(3).walk(".* R .*").lateTurn(8).named("south-wall-before-last-turn"));
    }

    static List<TestCase> turns() {
        return List.of(
                Route.on(6).walk(".R").named("turn-at-first-second"),
                Route.on(3).walk("..R").named("turn-just-in-time"),
                Route.on(3).walk("...R").named("turn-too-late"),
                Route.on(7).walk("..R ...L").named("left-turn"),
                Route.on(5).walk(".R .L .R .L").named("turn-every-second"),
                Route.on(9).walk("..R ...L ..R").named("times-from-the-start"),
                Route.on(8).walk("...R ..R .R .R ...R ...L .L ..L ..L .L").named("every-turn"),
                Route.on(3).walk(".R .L" + ".L".repeat(12)).named("left-circles"),
                Route.on(6).walk("..R").lateTurn(12).lateTurn(15).named("turns-after-the-end"),
                Route.on(4).walk(".*R .L").lateTurn(10_000).named("latest-turn"));
    }

    static List<TestCase> body() {
        return List.of(
                Route.on(2).walk("*R *R *R").named("back-to-start"),
                Route.on(2).walk(".R .R .R .R .R").named("start-cell-freed"),
                Route.on(4).walk(".*R *R *R").lateTurn(9).named("tail-still-there"),
                Route.on(4).walk(".*R *R .R .R .R .L").named("behind-the-tail"),
                Route.on(5).walk("****R .R .R").named("into-the-body"),
                Route.on(6).walk("..R ...L ***L .L .L").named("left-into-the-tail"),
                Route.on(5).walk(".R .L ..R .R .R").named("cross-own-track"),
                Route.on(3).walk("**R *R **R").lateTurn(9).named("back-to-start-later"),
                Route.on(3).walk("**R **R *R *L *L *L").named("full-board"),
                Route.on(5).walk(".***R *R ..R .R ..R .L").named("long-behind-the-tail"));
    }

    static List<TestCase> apples() {
        return List.of(
                Route.on(3).walk("*R .R .R .R .R .R .R .R .R .R .R .R .R").named("apple-eaten-once"),
                Route.on(4).walk(".*R *R .R .R .R .R .R").named("two-apples-eaten-once"),
                Route.on(6).walk(".***.R .R .R").named("row-then-column"),
                Route.on(5)
                        .walk("....R .R .R")
                        .apple(2, 1)
                        .apple(3, 1)
                        .apple(4, 1)
                        .named("apples-off-the-path"),
                Route.on(4).walk("...R **.R *R .R").named("apples-on-the-edge"),
                Route.on(5).walk("*.*R .R *R").named("grows-at-once"),
                Route.on(6)
                        .apple(2, 4)
                        .apple(1, 5)
                        .apple(1, 2)
                        .walk("....R .R .R")
                        .named("apples-out-of-order"),
                Route.on(5).walk("***R *L *R *R *R").named("bite-where-an-apple-was"));
    }
}
