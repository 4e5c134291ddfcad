package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.support.Platform;

/**
 * Tracks a process and all the processes that it starts.
 *
 * <p>A process whose parent has exited is nobody's descendant, so the tree is tracked in two ways. On Linux the root
 * gets a session of its own, in which orphans stay. On every system, descendants are noted while the root runs.
 */
final class ProcessTree {
    private static final Optional<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> Files.isExecutable(Path.of(path)) && Files.exists(Path.of("/proc/self/stat")))
            .findFirst();

    private static final Pattern LAUNCHER_ERROR = Pattern.compile("(?:setsid|(?:/.*/)?time): ");
    private static final Duration MAX_KILL_TIME = Duration.ofSeconds(5);
    private static final Duration BETWEEN_KILLS = Duration.ofMillis(2);

    private final Process root;
    /** Holds the entries that /proc had before the start, which need not be read. It is null if there is no session. */
    private final @Nullable Set<String> older;

    private final Set<ProcessHandle> noted = new HashSet<>();

    private @Nullable Runnable onKill;

    private ProcessTree(Process root, @Nullable Set<String> older, @Nullable Runnable onKill) {
        this.onKill = onKill;
        this.root = root;
        this.older = older;
        noted.add(root.toHandle());
    }

    /** Starts a process. {@code onKill} runs once when the tree is killed, to end what the tree cannot track. */
    static ProcessTree start(ProcessBuilder builder, @Nullable Runnable onKill) throws IOException {
        List<String> words = new ArrayList<>();
        SETSID.ifPresent(setsid -> words.addAll(List.of(setsid, "--")));
        words.addAll(builder.command());
        Set<String> older = SETSID.isEmpty() ? null : new HashSet<>(listProc());
        return new ProcessTree(builder.command(words).start(), older, onKill);
    }

    /** Starts bubblewrap. It ends all its processes when the first one exits, so orphans need no tracking. */
    static ProcessTree ofSandbox(ProcessBuilder builder) throws IOException {
        return new ProcessTree(builder.start(), null, null);
    }

    /** Returns whether setsid or time exited because it could not start the command. */
    static boolean neverStarted(Execution execution) {
        return (execution.exitCode() == 126 || execution.exitCode() == 127)
                && LAUNCHER_ERROR.matcher(execution.errors()).lookingAt();
    }

    Process root() {
        return root;
    }

    synchronized void noteDescendants() {
        if (root.isAlive()) {
            root.descendants().forEach(noted::add);
        }
    }

    /** Returns the memory of the process and of each of its noted descendants. */
    synchronized LongSummaryStatistics kibibytes(Platform platform) {
        return noted.stream()
                .filter(ProcessHandle::isAlive)
                .mapToLong(process -> MemoryUse.kibibytesOf(process.pid(), platform))
                .summaryStatistics();
    }

    /** Returns the CPU time that the process and its noted descendants have had, leaving out those that have gone. */
    synchronized Duration cpuTime() {
        return noted.stream()
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Kills the tree, and repeats until none of it is left, since a process may start another while it is killed. */
    synchronized void kill() {
        noteDescendants();
        Runnable once = onKill;
        onKill = null;
        if (once != null) {
            root.toHandle().destroyForcibly();
            once.run();
        }
        long deadline = System.nanoTime() + MAX_KILL_TIME.toNanos();
        for (List<ProcessHandle> left = running(); !left.isEmpty() && System.nanoTime() - deadline < 0; ) {
            left.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(BETWEEN_KILLS.toNanos());
            left = running();
        }
    }

    private List<ProcessHandle> running() {
        Set<String> before = older;
        if (before == null) {
            // The JDK counts a dead process as alive until it has been reaped, which for an orphan can take seconds.
            return noted.stream()
                    .filter(process -> process.isAlive() && (SETSID.isEmpty() || isRunningMember(process)))
                    .toList();
        }
        return listProc().stream()
                .filter(name -> !before.contains(name) && Character.isDigit(name.charAt(0)))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(this::isRunningMember)
                .toList();
    }

    private static List<String> listProc() {
        String[] names = new File("/proc").list();
        return names == null ? List.of() : List.of(names);
    }

    private boolean isRunningMember(ProcessHandle process) {
        try {
            // The line reads "pid (name) state parent group session ...", and the name may hold any character.
            String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
            boolean running = fields.length == 5 && !fields[0].equals("Z");
            return running && (noted.contains(process) || fields[3].equals(Long.toString(root.pid())));
        } catch (IOException gone) {
            return false;
        }
    }
}
