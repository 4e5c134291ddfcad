/**
 * The judge decides what is wrong with a program. It runs nothing itself: the page or the {@code check} command makes
 * the runs, so both get the same verdict. One check goes like this.
 *
 * <ol>
 *   <li>The caller makes a {@code Judge} from {@code CheckSettings}, which name the test cases and the limits.
 *   <li>It asks the judge for a {@code Verdict}, which lists each {@code PlannedRun} to make next.
 *   <li>It makes those runs, and reduces the output of each to a {@code RunDigest} of numbers and flags. A plan, its
 *       digest and its {@code RunUsage} are a {@code CompletedRun}. The caller adds these to its list, and goes back to
 *       step 2.
 *   <li>On every call, {@code RunLog} compares each run with the right answer and the {@code ResourceLimits}, which
 *       makes it a {@code GradedRun}.
 *   <li>The judge plans its runs in stages. {@code InputSourceProbe} finds out where the program reads its input.
 *       {@code CaseResults} goes through the test cases. {@code FailureClassifier} tells a wrong game from a problem
 *       with input or output. For a wrong game, each {@code DiagnosisRound} then looks for the mistake and a smaller
 *       input.
 *   <li>A verdict that plans no more runs is final. It has a {@code VerdictKind}, and an {@code ObservedSymptom} for
 *       each way in which the program failed.
 *   <li>{@code VerdictReport} puts the verdict into words. Its {@code VerdictSummary} is the row for a teacher's table.
 * </ol>
 */
@NullMarked
package snake.solver.judge;

import org.jspecify.annotations.NullMarked;
