package snake.solver.judge.report;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.i18n.Messages;
import snake.solver.judge.ObservedSymptom;
import snake.solver.judge.Verdict;
import snake.solver.judge.report.UsageReport.Peak;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.Symptom;

/** Puts the time and the memory that a program used into words. */
final class UsageText {

    /** In the page, most right programs need a small part of this time even for the longest game. */
    private static final Duration MIN_SLOW_BROWSER_TIME = Duration.ofMillis(500);

    /** A run that was stopped after this many times its CPU time was mostly asleep, even on a busy machine. */
    private static final int MIN_SLEEP_FACTOR = 20;

    /** Each constant is a resource, with the figures that a report gives for it. */
    private enum Resource {
        TIME,
        MEMORY;

        static Resource of(Symptom excess) {
            return excess == Symptom.TIME_LIMIT ? TIME : MEMORY;
        }

        boolean stopped(GradedRun run) {
            return run.digest().ending() == (this == TIME ? RunEnding.OUT_OF_TIME : RunEnding.OUT_OF_MEMORY);
        }

        BigDecimal usedBy(GradedRun run) {
            return this == TIME ? Figures.cpuSeconds(run.usage()) : Figures.memoryMib(run.usage());
        }

        Optional<BigDecimal> limitIn(ResourceLimits limits) {
            return this == TIME
                    ? Optional.ofNullable(limits.cpuTime()).map(Figures::seconds)
                    : Optional.of(BigDecimal.valueOf(limits.memoryMib()));
        }
    }

    private final Verdict verdict;
    private final ResourceLimits limits;
    private final Messages messages;

    UsageText(Verdict verdict, Messages messages) {
        this.verdict = verdict;
        this.limits = verdict.settings().limits();
        this.messages = messages;
    }

    UsageReport report() {
        Peak time = peak(Resource.TIME);
        Peak memory = peak(Resource.MEMORY);
        boolean sampled = verdict.cases().stream()
                .anyMatch(run -> run.digest().ending() == RunEnding.EXITED
                        && !run.usage().exact());
        List<String> sentences =
                new ArrayList<>(List.of(sentence(Resource.TIME, time), sentence(Resource.MEMORY, memory)));
        if (sampled) {
            sentences.add(messages.get("usage.sampled"));
        }
        return new UsageReport(time, memory, sampled, sentences);
    }

    /** Says by how much a run that ended by itself exceeded a limit. */
    String excess(Symptom symptom, GradedRun run, String where) {
        Resource resource = Resource.of(symptom);
        BigDecimal used = resource.usedBy(run);
        BigDecimal limit = resource.limitIn(limits).orElseThrow();
        return messages.get(
                "excess." + resource, where, amount(used, run.usage().exact()), used.subtract(limit), limit);
    }

    /** Says in a few words, for a table, how far the program went over each limit. */
    Stream<String> briefExcesses() {
        return verdict.symptoms().stream().filter(ObservedSymptom::isExcess).map(observed -> {
            Resource resource = Resource.of(observed.symptom());
            GradedRun run = observed.example();
            return messages.get(
                    "excess.brief." + resource,
                    amount(resource.usedBy(run), run.usage().exact()),
                    run.testCase().name(),
                    resource.limitIn(limits).orElseThrow());
        });
    }

    /** Says how a run that was stopped for its time stands to the limit on CPU time, if there is such a limit. */
    Optional<String> stopAndLimit(GradedRun run) {
        boolean slept = run.usage()
                        .cpuTime()
                        .multipliedBy(MIN_SLEEP_FACTOR)
                        .compareTo(run.plan().timeLimit())
                < 0;
        return Resource.TIME.limitIn(limits).map(limit -> messages.get(slept ? "stop.slept" : "stop.pastLimit", limit));
    }

    /** Returns what a pass in the page says in place of figures, since the page's times are not a judge's. */
    List<String> notesOnAPassInTheBrowser() {
        List<String> notes = new ArrayList<>(List.of(messages.get("note.browserTimes")));
        verdict.cases().stream()
                .filter(run -> run.digest().millis() >= MIN_SLOW_BROWSER_TIME.toMillis())
                .max(Comparator.comparingInt(run -> run.digest().millis()))
                .ifPresent(run -> notes.add(messages.get(
                        "note.slowCase", run.testCase().name(), run.digest().millis() / 1000.0)));
        return notes;
    }

    /**
     * Finds the case that used most. One that was stopped for this resource counts as using more than any that was not.
     * The figures are rounded, so the longest game stands for cases that are equal.
     */
    private @Nullable Peak peak(Resource resource) {
        return verdict.cases().stream()
                .filter(run -> run.usage().exact()
                        || resource.stopped(run)
                        || resource.usedBy(run).signum() > 0)
                .max(Comparator.comparing(resource::stopped)
                        .thenComparing(resource::usedBy)
                        .thenComparingLong(run -> run.testCase().endTime()))
                .map(run -> new Peak(
                        run.testCase().name(),
                        resource.usedBy(run),
                        resource.limitIn(limits).orElse(null),
                        run.usage().exact()))
                .orElse(null);
    }

    private String sentence(Resource resource, @Nullable Peak peak) {
        if (peak == null) {
            return messages.get("usage.notMeasured." + resource);
        }
        String key = verdict.settings().isSingleCase() ? "usage.one." : "usage.";
        String used = messages.get(key + resource, amount(peak.used(), peak.exact()), peak.example());
        return peak.limit() == null ? used : used + " " + messages.get("usage.limit." + resource, peak.limit());
    }

    private String amount(BigDecimal used, boolean exact) {
        return exact ? used.toString() : messages.get("usage.atLeast", used);
    }
}
