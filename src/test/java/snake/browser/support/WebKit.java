package snake.browser.support;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Safari's engine, as WebKitGTK builds it. It has no headless mode, so it gets a display of its own. */
public record WebKit(RemoteWebDriver driver, Process display) {
    /** Skips the calling tests if it is not installed. */
    public static WebKit start(String tests) {
        Optional<File> xvfb = Programs.onPath("xvfb-run");
        Optional<File> server = Programs.onPath("WebKitWebDriver");
        Programs.require(tests, "SNAKE_REQUIRE_WEBKIT", "xvfb-run and WebKitWebDriver", xvfb, server);
        int port = PortProber.findFreePort();
        try {
            ProcessBuilder command = new ProcessBuilder(
                            xvfb.orElseThrow().getPath(),
                            "--auto-servernum",
                            "--server-args=-screen 0 1400x1200x24",
                            server.orElseThrow().getPath(),
                            "--port=" + port)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            command.environment().put("LANGUAGE", "en");
            Process display = command.start();
            PortProber.waitForPortUp(port, 1, TimeUnit.MINUTES);
            RemoteWebDriver driver = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("browserName", "MiniBrowser"));
            return new WebKit(driver, display);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void quit() {
        driver.quit();
        display.descendants().forEach(ProcessHandle::destroy);
    }
}
