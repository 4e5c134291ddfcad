package snake.solver.testcase;

import java.util.List;
import java.util.stream.Stream;
import snake.solver.diagnosis.condition.Feature;
import snake.solver.diagnosis.condition.GameProfile;
import snake.solver.diagnosis.condition.Phase;

/** Whether a set of cases tries each rule on both sides of the last turn. */
final class RuleCoverage {
    /** The features in which a rule of the game decides. */
    static final List<Feature> RULES = List.of(
            Feature.MEAL,
            Feature.TAIL_MOVES_AFTER_GROWING,
            Feature.REVISITS_START,
            Feature.REVISITS_APPLE_CELL,
            Feature.FOLLOWS_TAIL,
            Feature.HITS_NORTH_WALL,
            Feature.HITS_EAST_WALL,
            Feature.HITS_SOUTH_WALL,
            Feature.HITS_WEST_WALL,
            Feature.HITS_TAIL,
            Feature.HITS_MIDDLE,
            Feature.HITS_START_CELL,
            Feature.HITS_APPLE_CELL);

    private RuleCoverage() {}

    static List<Phase> phasesOf(Feature feature, List<TestCase> cases) {
        return Stream.of(Phase.values())
                .filter(phase -> cases.stream()
                        .anyMatch(each -> GameProfile.of(each.game()).has(feature, phase)))
                .toList();
    }
}
