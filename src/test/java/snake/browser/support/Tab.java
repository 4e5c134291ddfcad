package snake.browser.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementClickInterceptedException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What a person can do and see in the browser. Elements are named by CSS selectors. */
public final class Tab {
    private final RemoteWebDriver driver;

    Tab(RemoteWebDriver driver) {
        this.driver = driver;
    }

    /** Opens a new tab, which has no history and no session storage, in place of the browser's last one. */
    public static Tab openIn(RemoteWebDriver driver) {
        String last = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(last).close();
        driver.switchTo().window(fresh);
        return new Tab(driver);
    }

    /** Waits for the page to catch up. The limit only ends a test that has failed; it measures nothing. */
    public static void eventually(ThrowingRunnable assertion) {
        eventually(Duration.ofSeconds(60), assertion);
    }

    public static void eventually(Duration limit, ThrowingRunnable assertion) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Tab::nextPause)
                .atMost(limit)
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(assertion);
    }

    /** Each look at the page takes processor time from it, so the looks of a long wait grow further apart. */
    private static Duration nextPause(int looks, Duration lastPause) {
        return Duration.ofMillis(Math.min(10L * looks, 200));
    }

    public void open(String address) {
        driver.get(address);
    }

    public void inSecondTab(String address, Runnable steps) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB).get(address);
        try {
            steps.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public void back() {
        driver.navigate().back();
    }

    public String address() {
        return driver.getCurrentUrl();
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public void click(String selector) {
        eventually(() -> {
            try {
                find(selector).click();
            } catch (ElementClickInterceptedException underTheNotice) {
                script("arguments[0].scrollIntoView({ block: 'nearest' })", find(selector));
                find(selector).click();
            }
        });
    }

    public void fill(String selector, CharSequence... keys) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        find(selector).sendKeys(keys);
    }

    /** Replaces a field's text in one go. */
    public void paste(String selector, String text) {
        script("""
                const field = arguments[0].env?.editor ?? arguments[0];
                field.focus();
                (field.selectAll ?? field.select).call(field);
                """, find(selector));
        devTools("Input.insertText", Map.of("text", text));
    }

    public void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    public void pressWithShift(CharSequence key) {
        actions().keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
    }

    public void pressWithControl(CharSequence key) {
        actions().keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
    }

    public void clickCell(int row, int col) {
        List<String> point = strings("""
                const [row, col] = arguments;
                const field = document.getElementById('field');
                const board = document.getElementById('board').getBoundingClientRect();
                const cell = field.width.baseVal.value / field.viewBox.baseVal.width;
                return [board.x + field.x.baseVal.value + (col - 0.5) * cell,
                        board.y + field.y.baseVal.value + (row - 0.5) * cell].map(Math.round);
                """, row, col);
        actions()
                .moveToLocation(Integer.parseInt(point.get(0)), Integer.parseInt(point.get(1)))
                .click()
                .perform();
    }

    /** A double click, whose second half lands on the same spot after the page has had time to change. */
    public void doubleClick(String selector, Runnable between) {
        script("arguments[0].scrollIntoView({ block: 'nearest' })", find(selector));
        Point spot = middleOf(selector);
        clickAt(spot, 1);
        between.run();
        clickAt(spot, 2);
    }

    /** Where an element is in the window. */
    public Point middleOf(String selector) {
        List<String> point = strings("""
                const { x, y, width, height } = arguments[0].getBoundingClientRect();
                return [x + width / 2, y + height / 2].map(Math.round);
                """, find(selector));
        return new Point(Integer.parseInt(point.get(0)), Integer.parseInt(point.get(1)));
    }

    private void clickAt(Point spot, int clickCount) {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            devTools(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "button", "left", "clickCount", clickCount, "x", spot.x, "y", spot.y));
        }
    }

    public Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    /** That of a field, or of the code editor. */
    public String value(String selector) {
        return (String) script("return arguments[0].env?.editor.getValue() ?? arguments[0].value", find(selector));
    }

    public void sees(String selector, String text) {
        eventually(() -> assertThat(find(selector).getText()).as(selector).isEqualTo(text));
    }

    public void seesValue(String selector, String value) {
        eventually(() -> assertThat(value(selector)).as(selector).isEqualTo(value));
    }

    /** Waits until all of an element is within the window, without scrolling to it. */
    public void hasInSight(String selector) {
        String script = """
                const { top, bottom } = arguments[0].getBoundingClientRect();
                return top >= 0 && top < bottom && bottom <= innerHeight;
                """;
        eventually(() -> assertThat(script(script, find(selector))).as(selector).isEqualTo(true));
    }

    public void hasFocusOn(String selector) {
        eventually(() -> assertThat(script("return document.activeElement.matches(arguments[0])", selector))
                .as("focus on " + selector)
                .isEqualTo(true));
    }

    public void doesNotSee(String selector) {
        eventually(() -> assertThat(find(selector).isDisplayed()).as(selector).isFalse());
    }

    public void seesPart(String selector, String... parts) {
        eventually(() -> assertThat(find(selector).getText()).as(selector).contains(parts));
    }

    public Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    public List<String> strings(String script, Object... arguments) {
        return ((List<?>) script(script, arguments))
                .stream().map(String::valueOf).toList();
    }

    /** The address of everything that the page has loaded or called. */
    public List<String> requests() {
        return strings("return performance.getEntriesByType('resource').map(entry => entry.name)");
    }

    /** The console's warnings and errors since the last call. Breaches of the content security policy are among them. */
    public List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    public void preferLanguages(String languages) {
        devTools("Emulation.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", languages));
    }

    public void preferColours(String scheme) {
        devTools(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    public void resize(int width, int height) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public void downloadTo(Path folder) {
        devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    public String clipboard() {
        ((ChromeDriver) driver).setPermission("clipboard-read", "granted");
        return (String) script("return navigator.clipboard.readText()");
    }

    public void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }
}
