package snake.cli.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** Machines for the commands to believe in. */
public final class Platforms {
    private Platforms() {}

    /** This machine, in the given language. */
    public static Platform speaking(String locale) {
        Platform current = Platform.current();
        Map<String, String> environment = new HashMap<>();
        environment.put("PATH", current.variable("PATH").orElse(""));
        environment.put("LC_ALL", locale);
        Properties properties = new Properties();
        properties.setProperty("os.name", System.getProperty("os.name"));
        return new Platform(environment, properties);
    }

    public static Platform windows(Map<String, String> environment) {
        Properties properties = new Properties();
        properties.setProperty("os.name", "Windows 11");
        return new Platform(environment, properties);
    }

    /** Skips the test on a machine without the tool. */
    public static void assumeInstalled(String tool) {
        assumeTrue(Platform.current().findOnPath(tool).findAny().isPresent(), "Needs " + tool);
    }
}
