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
import snake.solver.judge.VerdictKind;

/** Chooses the result that stands in a student's row, among those of the programs in the submission. */
final class BestProgram {

    /** If results are equal, the longest program wins, so that a leftover or a part of the program is not reported. */
    private static final Comparator<CandidateProgram> LONGEST_FIRST = Comparator.comparingInt(
            candidate -> -candidate.sources().withoutUnusedFiles().text().length());

    private BestProgram() {}

    /** Checks each candidate, and returns the best result. It throws a {@link UsageException} if none counts. */
    static CheckResult of(
            Student student, List<CandidateProgram> candidates, Function<CandidateProgram, CheckResult> check) {
        Map<String, CheckResult> results = new LinkedHashMap<>();
        for (CandidateProgram candidate :
                candidates.stream().sorted(LONGEST_FIRST).toList()) {
            CheckResult result = check.apply(candidate);
            if (counts(candidate, result)) {
                results.put(candidate.file(), result);
            }
        }
        return results.entrySet().stream()
                .map(file -> file.getValue().from(new SubmissionOrigin(student, file.getKey(), results.size())))
                .max(CheckResult.WORST_FIRST)
                .orElseThrow(() -> whyNoneCounts(candidates));
    }

    private static boolean counts(CandidateProgram candidate, CheckResult result) {
        return switch (candidate.kind()) {
            case PROGRAM -> true;
            case TYPED_CODE -> result.report().kind() != VerdictKind.COMPILE_ERROR;
            case LIKELY_MODULE ->
                result.runs().stream().anyMatch(run -> !run.execution().output().isBlank());
        };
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
