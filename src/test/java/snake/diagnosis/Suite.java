package snake.diagnosis;

import java.util.List;
import java.util.stream.Stream;
import snake.diagnosis.condition.Event;
import snake.diagnosis.condition.GameProfile;
import snake.diagnosis.condition.Phase;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

/** What the tests of cases and diagnoses share. */
public final class Suite {
    /** The events in which a rule of the game decides. */
    static final List<Event> RULES = List.of(
            Event.MEAL,
            Event.TAIL_MOVES_AFTER_GROWING,
            Event.REVISITS_START,
            Event.REVISITS_APPLE_CELL,
            Event.FOLLOWS_TAIL,
            Event.HITS_NORTH_WALL,
            Event.HITS_EAST_WALL,
            Event.HITS_SOUTH_WALL,
            Event.HITS_WEST_WALL,
            Event.HITS_TAIL,
            Event.HITS_MIDDLE,
            Event.HITS_START_CELL,
            Event.HITS_APPLE_CELL);

    private Suite() {}

    static Attempt attempt(String name, Long answer) {
        TestCase testCase = StandardSuite.named(name);
        return new Attempt(testCase.input(), testCase.game(), answer);
    }

    static List<Phase> phasesOf(Event event, List<TestCase> cases) {
        return Stream.of(Phase.values())
                .filter(phase -> cases.stream()
                        .anyMatch(each -> GameProfile.of(each.game()).has(event, phase)))
                .toList();
    }
}
