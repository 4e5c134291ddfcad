package snake.cli.check;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import snake.cli.check.output.CheckResult;
import snake.cli.check.output.SubmissionOrigin;
import snake.cli.check.submission.CandidateProgram;
import snake.cli.check.submission.Student;
import snake.cli.support.UsageException;
import snake.solver.judge.run.Symptom;

/** Chooses the result that stands in a student's row, among those of the programs in the submission. */
final class BestProgram {

    /** If results are equal, the longest program wins, so that a leftover or a part of the program is not reported. */
    private static final Comparator<CandidateProgram> LIKELIEST_FIRST = Comparator.comparing(
                    CandidateProgram::isLikelyTest)
            .thenComparingInt(candidate ->
                    -candidate.sources().withoutUnusedFiles().text().length());

    private BestProgram() {}

    /** Checks each candidate, and returns the best result. It throws a {@link UsageException} if none counts. */
    static CheckResult of(
            Student student, List<CandidateProgram> candidates, Function<CandidateProgram, CheckResult> check) {
        Map<String, CheckResult> results = new LinkedHashMap<>();
        for (CandidateProgram candidate :
                candidates.stream().sorted(LIKELIEST_FIRST).toList()) {
            if (candidate.isLikelyTest() && results.values().stream().anyMatch(BestProgram::isMostlyRight)) {
                break;
            }
            CheckResult result = check.apply(candidate);
            if (counts(candidate, result, results.isEmpty())) {
                results.put(candidate.file(), result);
            }
        }
        return results.entrySet().stream()
                .map(file -> file.getValue().from(new SubmissionOrigin(student, file.getKey(), results.size())))
                .max(CheckResult.WORST_FIRST)
                .orElseThrow(() -> whyNoneCounts(candidates));
    }

    private static boolean counts(CandidateProgram candidate, CheckResult result, boolean nothingElseCounts) {
        return switch (candidate.kind()) {
            case PROGRAM -> true;
            case TYPED_CODE -> result.wasNotChecked() || !alwaysCrashes(result);
            case LIKELY_MODULE -> printsAnything(result);
            case LIKELY_TEST -> isMostlyRight(result) || (nothingElseCounts && printsAnything(result));
        };
    }

    /** Returns true for code that does not compile too, since it has no runs. */
    private static boolean alwaysCrashes(CheckResult result) {
        return result.runs().stream().allMatch(run -> run.graded().shows(Symptom.CRASH));
    }

    private static boolean printsAnything(CheckResult result) {
        return result.runs().stream().anyMatch(run -> !run.execution().output().isBlank());
    }

    private static boolean isMostlyRight(CheckResult result) {
        return 2 * result.report().summary().rightAnswers() > result.report().total();
    }

    private static UsageException whyNoneCounts(List<CandidateProgram> candidates) {
        return candidates.stream()
                .filter(candidate -> candidate.kind() == CandidateProgram.Kind.TYPED_CODE)
                .findFirst()
                .map(typed -> new UsageException("submission.typedCodeBroken", typed.file()))
                .orElseGet(() -> new UsageException(
                        "submission.noEntry",
                        candidates.stream().map(CandidateProgram::file).collect(joining(", "))));
    }
}
