package snake.cli.check.process;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.solver.judge.run.RunUsage;

/**
 * Measures a program with the system's {@code time} command. The system tells a process's exact CPU time and peak
 * memory only to its parent, and Java does not pass them on. The report comes at the end of the error output, since a
 * file would not outlive the sandbox.
 *
 * @param prefix the words that go before the program's command
 * @param report matches the report, with the groups user and system for the seconds, and memory
 * @param memoryUnitsPerKib how many units of the report's memory make one KiB
 */
record TimeCommand(List<String> prefix, Pattern report, int memoryUnitsPerKib) {

    /** This stands in on a system without the command. It changes nothing, so a run keeps its sampled figures. */
    static final TimeCommand NONE = new TimeCommand(List.of(), Pattern.compile("(?!)"), 1);

    private static final String GNU_FORMAT = "[usage: %U user %S sys %M KiB]";
    private static final String SECONDS = "(?<user>\\d{1,9}[.,]\\d\\d) user +(?<system>\\d{1,9}[.,]\\d\\d) sys";
    private static final Pattern GNU_REPORT = Pattern.compile("\\[usage: " + SECONDS + " (?<memory>\\d{1,15}) KiB]\\n");
    private static final Pattern MAC_REPORT = Pattern.compile("(?:time: command terminated abnormally\\n)?"
            + " {0,20}[\\d.,]{4,12} real +" + SECONDS + " *\\n"
            + " *(?<memory>\\d{1,15}) +maximum resident set size\\n(?: *\\d+ +[a-z ]+\\n){0,50}");

    /** Returns the first command on the PATH that gives a report in a trial run. BusyBox's, for one, does not. */
    static TimeCommand find(ProcessRunner runner) {
        if (runner.platform().isWindows()) {
            return NONE;
        }
        List<String> trial = Shell.running("true", List.of());
        return runner.platform()
                .findOnPath("time")
                .map(String::valueOf)
                .flatMap(path -> Stream.of(
                        new TimeCommand(List.of(path, "-q", "-f", GNU_FORMAT, "--"), GNU_REPORT, 1),
                        new TimeCommand(List.of(path, "-l", "--"), MAC_REPORT, 1024)))
                .filter(time ->
                        time.readReport(runner.tryOut(time.wrap(trial))).usage().exact())
                .findFirst()
                .orElse(NONE);
    }

    List<String> wrap(List<String> command) {
        return Stream.concat(prefix.stream(), command.stream()).toList();
    }

    /**
     * Moves the report from a run's error output to its usage. The last report counts, because the program itself may
     * have printed an earlier one. A run that was stopped has none. The report leaves out a child that nobody waited
     * for, so a higher sample counts instead.
     */
    Execution readReport(Execution execution) {
        Execution measured = execution;
        String errors = execution.errors();
        for (Matcher found = report.matcher(errors); found.find(); ) {
            Duration cpuTime = seconds(found.group("user")).plus(seconds(found.group("system")));
            long memoryKib = Long.parseLong(found.group("memory")) / memoryUnitsPerKib;
            measured = execution
                    .withErrors(errors.substring(0, found.start()) + errors.substring(found.end()))
                    .withUsage(new RunUsage(cpuTime, memoryKib, true).atLeast(execution.usage()));
        }
        return measured;
    }

    /** Reads seconds with two decimals. On a Mac they have a decimal comma if the user's locale has one. */
    private static Duration seconds(String figure) {
        return Duration.ofMillis(
                new BigDecimal(figure.replace(',', '.')).movePointRight(3).longValueExact());
    }
}
