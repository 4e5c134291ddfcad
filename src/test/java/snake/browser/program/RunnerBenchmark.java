package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import snake.browser.support.Chromium;
import snake.browser.support.Submission;
import snake.browser.support.Tab;

/** Times a wrong program's full diagnosis in the page and by {@code check}, for scripts/benchmark-runtimes. */
public final class RunnerBenchmark {
    private static final int ROUNDS = 3;
    private static final String MISTAKE = "START_CELL_UNMARKED";

    private RunnerBenchmark() {}

    /** Takes the service's address and a scratch folder. */
    public static void main(String[] args) throws Exception {
        PageRunner page = new PageRunner(Tab.openIn(Chromium.shared()));
        page.tab().open(args[0]);
        Path folder = Path.of(args[1]);
        Submission withAllHeaders = Submission.WRONG_CPP.with("<iostream>", "<bits/stdc++.h>");

        boolean held = compare("Python", Submission.WRONG_PYTHON, 0.5, page, folder);
        held &= compare("C++", Submission.WRONG_CPP, 1, page, folder);
        held &= compare("C++ with bits/stdc++.h", withAllHeaders, 1, page, folder);
        System.exit(held ? 0 : 1);
    }

    private static boolean compare(String name, Submission program, double goal, PageRunner page, Path folder)
            throws Exception {
        double first = seconds(() -> PageRunner.summaryOf(page.check(program)));
        List<Round> rounds = new ArrayList<>();
        for (int round = 1; round <= ROUNDS; round++) {
            // Another text each time, so that the page compiles it again.
            Submission edited = program.withSource(program.source() + "\n".repeat(round));
            Path file = Files.writeString(folder.resolve("main." + program.extension()), edited.source());
            rounds.add(new Round(
                    seconds(() -> PageRunner.summaryOf(page.check(edited))),
                    seconds(() -> CheckProcess.summaryOf(CheckProcess.run(file)))));
        }
        rounds.sort(Comparator.comparingDouble(Round::ratio));
        Round median = rounds.get(ROUNDS / 2);
        System.out.printf(
                "  %-24s %.2f  (page %.1f s / check %.1f s; the page's first time %.1f s)%n",
                name, median.ratio(), median.page(), median.check(), first);
        return median.ratio() <= goal;
    }

    private static double seconds(Callable<String> diagnosis) throws Exception {
        long start = System.nanoTime();
        assertThat(diagnosis.call()).isEqualTo(MISTAKE);
        return (System.nanoTime() - start) / 1e9;
    }

    private record Round(double page, double check) {
        double ratio() {
            return page / check;
        }
    }
}
