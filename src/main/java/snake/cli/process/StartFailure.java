package snake.cli.process;

import java.io.File;

/** Works out why a command did not start. The system says "no such file" for several different slips. */
final class StartFailure {
    private StartFailure() {}

    static WrongCallException of(String name) {
        return new WrongCallException("command." + reason(name), name);
    }

    private static String reason(String name) {
        File file = new File(name);
        if (!file.isFile()) {
            return name.strip().contains(" ") ? "oneWord" : "notFound";
        }
        if (!file.canExecute()) {
            return "notExecutable";
        }
        return file.getParent() == null ? "needsPath" : "noInterpreter";
    }
}
