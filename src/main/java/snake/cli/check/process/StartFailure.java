package snake.cli.check.process;

import java.io.File;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/** Works out why a command did not start. The system says "no such file" for several different causes. */
final class StartFailure {
    private StartFailure() {}

    static UsageException of(String name, Platform platform) {
        return new UsageException("command." + reason(name, platform), name);
    }

    private static String reason(String name, Platform platform) {
        File file = new File(name);
        if (!file.isFile()) {
            return name.strip().contains(" ") ? "oneWord" : "notFound";
        }
        if (!platform.isExecutable(file)) {
            return "notExecutable";
        }
        return file.getParent() == null && !platform.isWindows() ? "needsPath" : "noInterpreter";
    }
}
