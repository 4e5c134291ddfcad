package snake.solver.testcase;

import java.util.List;

/**
 * Many programs play up to the last turn in one loop and after it in another, so each rule can be wrong in just one
 * of them. These cases put each rule on the side of the last turn where {@link RuleCases} does not.
 */
final class LastTurnCases {
    private LastTurnCases() {}

    static List<TestCase> before() {
        return List.of(
                Route.on(5).walk("****R .R .R").lateTurn(20).named("into-the-body-before-last-turn"),
                Route.on(5).walk("***R *L *R *R *R").lateTurn(20).named("apple-cell-before-last-turn"),
                Route.on(4).walk(".*R *R *R .L").named("bite-when-a-turn-is-due"),
                Route.on(6).walk("..*.R .*.R ..R *..").lateTurn(30).named("meals-before-last-turn"));
    }

    static List<TestCase> after() {
        return List.of(
                Route.on(3).walk("..R *").named("meal-after-last-turn"),
                Route.on(7).walk("...R .**.*").named("meals-after-last-turn"),
                Route.on(3).walk("*R **R *R *").named("grows-after-last-turn"),
                Route.on(4).walk("..R ***R *R **").named("grows-twice-after-last-turn"),
                Route.on(4).walk("..R **R *R *").named("one-short-after-last-turn"),
                Route.on(4).walk(".R .L *.R .R .R").named("apple-cell-freed-after-last-turn"),
                Route.on(5).walk(".R .L .*R **R *R *").named("tail-after-last-turn"),
                Route.on(4).walk(".*R **R *R").named("behind-the-tail-after-last-turn"),
                Route.on(4).walk(".R .R .L .L").named("east-wall-after-last-turn"),
                Route.on(5).walk("****R **R *R").named("into-the-body-after-last-turn"),
                Route.on(3).walk("*R **R *R").named("start-cell-freed-after-last-turn"),
                Route.on(6).walk("*R .L *..R .*.R ..R").named("own-track-after-last-turn"));
    }
}
