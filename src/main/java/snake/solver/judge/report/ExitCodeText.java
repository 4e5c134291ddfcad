package snake.solver.judge.report;

import java.util.List;
import java.util.Map;
import snake.solver.judge.run.CheckSettings;

/** Explains the exit code of a program that crashed. */
final class ExitCodeText {
    /** On Unix the exit code is 128 plus the number of the signal that ended the process. */
    private static final Map<Integer, String> UNIX =
            Map.of(134, "abort", 136, "arithmetic", 137, "kill", 139, "segmentation");

    /** On Windows the exit code is the status of the exception that ended the process. */
    private static final Map<Integer, String> WINDOWS = Map.of(
            0xC0000005, "accessViolation",
            0xC0000094, "arithmetic",
            0xC00000FD, "stackOverflow",
            0xC0000135, "missingDll",
            0xC0000374, "abort",
            0xC0000409, "abort");

    private ExitCodeText() {}

    /** Formats an exit code. People know a Windows status in hexadecimal, but Java reports it as a negative number. */
    static String number(int exitCode) {
        return exitCode < -255 ? "0x%08X".formatted(exitCode) : Integer.toString(exitCode);
    }

    static List<String> messageKeys(int exitCode, CheckSettings settings) {
        String name = (settings.windows() ? WINDOWS : UNIX).get(exitCode);
        if (name == null) {
            return List.of();
        }
        // The checker gives a large stack to programs that it compiles, so only a user's own command can lack one.
        boolean stackMayBeTooSmall = settings.runner() == CheckSettings.Runner.COMMAND
                && (name.equals("segmentation") || name.equals("stackOverflow"));
        return stackMayBeTooSmall ? List.of("exit." + name, "hint.stackLimit") : List.of("exit." + name);
    }
}
