package snake.browser.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** A module that tries the ways to the network and to the storage, and a server on loopback that notes who arrives. */
final class SandboxProbe implements AutoCloseable {
    static final Set<String> ALL_WAYS =
            Set.of("fetch", "xhr", "import", "websocket", "events", "worker", "indexedDB", "caches", "files");

    private static final String MODULE = """
            const ended = (target) => new Promise((resolve) => { target.onerror = target.onmessage = resolve; });
            const requests = (base) => [
              // The sandbox's loader hides the real function.
              () => (Object.getPrototypeOf(self).fetch ?? fetch).call(self, `${base}fetch`, { mode: "no-cors" }),
              () => { const xhr = new XMLHttpRequest(); xhr.open("GET", `${base}xhr`, false); xhr.send(); },
              () => import(`${base}import`),
              () => ended(new WebSocket(`${base.replace("http", "ws")}websocket`)),
              () => { const events = new EventSource(`${base}events`); return ended(events).then(() => events.close()); },
              () => ended(new Worker(
                `data:text/javascript,fetch("${base}worker", { mode: "no-cors" }).then(String, String).then(postMessage)`)),
            ];
            const stores = {
              indexedDB: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("a"), { onsuccess, onerror })),
              // WebKit gives a worker without an origin caches of its own.
              caches: async () => (await caches.has("of the page")) || Promise.reject(),
              files: () => navigator.storage.getDirectory(),
            };
            const succeeds = (attempt) => Promise.resolve().then(attempt).then(() => true, () => false);

            export const start = () => ({
              async run(base) {
                for (const request of requests(base)) await succeeds(request);
                const opened = [];
                for (const [name, open] of Object.entries(stores)) if (await succeeds(open)) opened.push(name);
                return opened;
              },
            });
            """;

    private final PageRunner page;
    private final HttpServer server;
    private final Set<String> arrivals = ConcurrentHashMap.newKeySet();

    SandboxProbe(PageRunner page) throws IOException {
        this.page = page;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> reply(exchange, "text/html", "<!doctype html>"));
        server.createContext("/probe.js", exchange -> reply(exchange, "text/javascript", MODULE));
        server.createContext("/by/", exchange -> {
            arrivals.add(exchange.getRequestURI().getPath().substring("/by/".length()));
            reply(exchange, "text/javascript", ";");
        });
        server.start();
    }

    /** A page without any policy. */
    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** The ways that led somewhere from the page at {@link #address}. */
    Set<String> runInThePage() {
        return waysOut("return (await import(new URL('probe.js', location))).start().run(args[0]);");
    }

    Set<String> runInTheSandbox() {
        return waysOut("""
                const { Sandbox } = await import(new URL('js/runner/sandbox.js', location));
                const loader = await (await fetch('js/runner/inside/loader.js')).blob();
                const files = new Map([['inside/loader.js', loader], ['probe.js', new Blob([args[1]])]]);
                const sandbox = new Sandbox();
                await sandbox.start({ main: 'probe.js', files }, 60_000);
                return sandbox.call('run', [args[0]], 60_000).finally(() => sandbox.close());
                """);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private Set<String> waysOut(String script) {
        arrivals.clear();
        JsonNode stores = page.evaluate("await caches.open('of the page');" + script, address() + "by/", MODULE);
        Set<String> ways = new HashSet<>(arrivals);
        stores.forEach(store -> ways.add(store.asString()));
        return ways;
    }

    private static void reply(HttpExchange exchange, String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", type);
        exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
