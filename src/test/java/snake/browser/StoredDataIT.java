package snake.browser;

import org.junit.jupiter.api.Test;
import snake.browser.support.AbstractBrowserIT;

/** Browsers hold what version 1 of the page stored. Never change these texts; add to them when there is a new version. */
class StoredDataIT extends AbstractBrowserIT {
    private static final String SEARCH = """
            {"stage":"stopped","attempts":[
              {"input":"6\\n3\\n3 4\\n2 5\\n5 3\\n3\\n3 D\\n15 L\\n17 D\\n","answer":9},
              {"input":"2\\n3\\n1 2\\n2 2\\n2 1\\n3\\n1 D\\n2 D\\n3 D\\n","answer":5},
              {"input":"7\\n0\\n1\\n3 D\\n","answer":null}]}
            """;
    private static final String DRAFT = """
            {"entry":0.25,"versions":{
              "past":[{"text":"3\\n0\\n","format":"10875"}],
              "present":{"text":"# mine\\n7 0 1 3 X","format":"3190"},
              "future":[{"text":"7 0 1 3 D","format":"3190"}]}}
            """;
    private static final String HISTORY_ENTRY = """
            {"entry":0.25,"source":{"text":"# mine\\n7 0 1 3 X","format":"3190"}}
            """;

    @Test
    void answersDraftsAndTheLanguageOpenWhole() {
        // Not on the replay page, which would store its own draft on being left.
        tab.open(home() + "swagger-ui.html");
        tab.script("""
                localStorage['snake-simulator.language'] = 'ko';
                localStorage['snake-simulator.search'] = arguments[0];
                sessionStorage['snake-simulator.draft'] = arguments[1];
                localStorage['snake-simulator.program'] = '{"source":"# 뱀\\\\nprint(9)\\\\n","chosen":"cpp"}';
                history.replaceState(JSON.parse(arguments[2]), '', './');
                """, SEARCH, DRAFT, HISTORY_ENTRY);

        tab.reload();

        tab.sees("h1", "뱀 시뮬레이터");
        tab.click("button[lang=en]");
        tab.seesPart("#finder-progress", "1 right, 2 wrong", "Stopped");
        tab.seesValue("#source", "# mine\n7 0 1 3 X");
        tab.seesValue("#program", "# 뱀\nprint(9)\n");
        tab.seesValue("#program-language", "cpp");
        tab.click("#redo");
        tab.sees("#answer", "10");
        tab.click("#undo");
        tab.click("#undo");
        tab.sees("#answer", "4");
        tab.seesValue("#format", "10875");
    }
}
