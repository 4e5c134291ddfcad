package snake.cli.check.process;

import static java.util.stream.Collectors.toCollection;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/**
 * Isolates processes in the grading image, where Docker does not let bubblewrap start. The checker is root, each build
 * belongs to a user of its own, and each run gets yet another user, who can only read that build. The container must
 * see to the rest: it has no network, and no folder that every user may write to.
 */
public final class UserSandbox extends Sandbox {

    /** Linux systems leave the ids from here on unused, and a container without root on its host still has them. */
    private static final int FIRST_RUN_USER = 60_578;

    private static final int RUN_USERS = 600;
    private static final int FIRST_BUILD_USER = FIRST_RUN_USER + RUN_USERS;
    private static final int BUILD_USERS = 4000;

    /** The runs share the container's limit on processes, so each may take only a part of it. */
    private static final int MAX_PROCESSES = 256;

    private static final int MAX_KILL_SECONDS = 5;

    private final Map<Path, Integer> buildUsers = new ConcurrentHashMap<>();
    private final AtomicInteger builds = new AtomicInteger();
    private final Queue<Integer> freeRunUsers =
            IntStream.range(FIRST_RUN_USER, FIRST_BUILD_USER).boxed().collect(toCollection(ConcurrentLinkedQueue::new));

    private UserSandbox() {}

    /**
     * Opens the sandbox, or throws a {@link UsageException} that says why it does not work here.
     *
     * @param hidden the paths that the other users must not be able to reach
     */
    public static Sandbox open(Platform platform, List<Path> hidden) {
        Sandbox sandbox = new UserSandbox();
        sandbox.requireSuccess(platform, "touch file", "sandbox.noOtherUsers");
        for (Path path : hidden) {
            if (!sandbox.tryOut(
                            platform, "test ! -e \"$1\"", Mounts.realPath(path).toString())
                    .succeeded()) {
                throw new UsageException("sandbox.classInReach", path);
            }
        }
        return sandbox;
    }

    @Override
    public boolean sharesTheDisk() {
        return true;
    }

    @Override
    Path scratchFolder(SandboxAccess access) {
        return access.ownFolder();
    }

    @Override
    ProcessTree start(ProcessBuilder builder, Path workingFolder, SandboxAccess access) throws IOException {
        int buildUser = buildUsers.computeIfAbsent(
                access.build(), build -> FIRST_BUILD_USER + builds.getAndIncrement() % BUILD_USERS);
        boolean isCompiler = access.runFolder() == null;
        OtherUser user = new OtherUser(isCompiler ? buildUser : takeRunUser(), buildUser);
        letOthersPassTo(access.ownFolder());
        List<String> limited = Shell.running(limits(MAX_PROCESSES) + "exec \"$@\"", builder.command());
        builder.command(user.owning(access.ownFolder(), user.running(limited)));
        return ProcessTree.start(builder, isCompiler ? null : () -> release(user));
    }

    private int takeRunUser() {
        Integer id = freeRunUsers.poll();
        if (id == null) {
            throw new UsageException("sandbox.usersUsedUp");
        }
        return id;
    }

    /** Lets other users pass through the workspace's folders above this one. They still cannot list them. */
    private static void letOthersPassTo(Path folder) {
        Path temporary = Mounts.realPath(Path.of(System.getProperty("java.io.tmpdir", "")));
        Stream.iterate(
                        folder.toFile().getParentFile(),
                        above -> above.toPath().getNameCount() > temporary.getNameCount(),
                        File::getParentFile)
                .forEach(above -> above.setExecutable(true, false));
    }

    /**
     * Kills all the user's processes with one signal, which also reaches those that left their session. If that fails,
     * the user gets no other run, because a process that is left could read its folder.
     */
    private void release(OtherUser user) {
        try {
            Process killer = new ProcessBuilder(
                            user.running(Shell.running("kill -KILL -1 2>/dev/null; true", List.of())))
                    .start();
            killer.onExit()
                    .completeOnTimeout(killer, MAX_KILL_SECONDS, TimeUnit.SECONDS)
                    .join();
            if (!killer.isAlive() && killer.exitValue() == 0) {
                freeRunUsers.add(user.id());
            }
            killer.destroyForcibly();
        } catch (IOException expected) {
            // The system could not start one more process, so the user stays taken.
        }
    }
}
