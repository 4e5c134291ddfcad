import "./browser.js";
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { simulate } from "../../main/resources/static/js/api.js";

const SETTINGS = fs.readFileSync(new URL("../../main/resources/application.yaml", import.meta.url), "utf8");
const MAX_WAIT_MILLIS = 1000 * Number(/max-wait: (\d+)s/.exec(SETTINGS)[1]);

const busy = () => new Response("", { status: 503, headers: { "Retry-After": "2" } });
const nine = () => Response.json({ endTime: 9 });
const play = () => simulate("6 0 1 3 D", "3190", 0);

/** Lets the service give these replies in turn, and returns the pauses that the page makes. */
function serve({ mock }, ...replies) {
  const pauses = [];
  mock.method(globalThis, "fetch", async () => replies.shift()());
  mock.method(globalThis, "setTimeout", (resume, millis) => {
    pauses.push(millis);
    resume();
  });
  return pauses;
}

test("a busy service is asked again after the pause that it names", async (context) => {
  const pauses = serve(context, busy, nine);

  assert.deepEqual(await play(), { endTime: 9 });
  assert.deepEqual(pauses, [2000]);
});

test("a service that stays busy is asked three times", async (context) => {
  const pauses = serve(context, busy, busy, busy, nine);

  await assert.rejects(play(), /The service is busy/);
  assert.equal(pauses.length, 2);
});

test("the page waits long enough to hear that the service is busy, and then says so", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const timeout = context.mock.method(AbortSignal, "timeout", () => new AbortController().signal);
  const busyAfterTheWait = () => {
    now += MAX_WAIT_MILLIS;
    return busy();
  };
  serve(context, busyAfterTheWait, nine);

  await assert.rejects(play(), /The service is busy/);
  assert.ok(timeout.mock.calls[0].arguments[0] >= 2 * MAX_WAIT_MILLIS);
});

test("a proxy's error page is told by its status, and is no refusal", async (context) => {
  serve(context, () => new Response("<h1>Bad Gateway</h1>", { status: 502 }));

  await assert.rejects(play(), { message: "The service answered with status 502.", isRefusal: false });
});

for (const [fault, advice] of [
  [{ code: "EMPTY_BODY" }, /Paste or type a game/],
  [{ code: "EXTRA_TEXT", hint: "SEVERAL_GAMES" }, /one game at a time/],
  [{ code: "OUT_OF_RANGE" }, /the service's own words/],
]) {
  test(`a solver is advised on ${fault.hint ?? fault.code}`, async (context) => {
    const errors = [{ ...fault, detail: "the service's own words" }];
    serve(context, () => Response.json({ errors }, { status: 400 }));

    await assert.rejects(play(), { message: advice, isRefusal: true });
  });
}
