import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkProgram, reword } from "../../main/resources/static/js/runner/check.js";
import { Runner } from "../../main/resources/static/js/runner/runner.js";

test("a check asks the judge again as soon as its program has been stopped as often as allowed", async ({ mock }) => {
  const trials = ["ends", "hangs", "ends", "hangs", "hangs"].map((input) => ({ input, purpose: "CASE" }));
  const rulings = [
    { casesRun: 0, trials, stopsAllowed: 2 },
    { report: { symptoms: [] }, trials: [] },
  ];
  mock.method(globalThis, "fetch", async () => Response.json(rulings.shift()));
  mock.method(Runner, "of", () => ({
    compile: async () => ({}),
    run: async (_, { input }) => ({ ending: input === "ends" ? "EXITED" : "OUT_OF_TIME", output: "", errors: "" }),
  }));

  const { request } = await checkProgram({ source: "", language: "c" }, { signal: new AbortController().signal });

  assert.deepEqual(
    request.runs.map(({ digest }) => digest.ending),
    ["EXITED", "OUT_OF_TIME", "EXITED", "OUT_OF_TIME"],
  );
});

test("a stored verdict is reworded only if the judge still comes to it from the same runs", async ({ mock }) => {
  const stored = { request: { runs: [] }, report: { kind: "WRONG_GAME", headline: ["FAILED"] } };
  const translated = { kind: "WRONG_GAME", headline: ["실패"] };
  const rulings = [{ report: translated }, { report: { kind: "UNDIAGNOSED" } }, {}];
  mock.method(globalThis, "fetch", async () => Response.json(rulings.shift()));
  const reworded = async () => (await reword({}, stored, new AbortController().signal)).report;

  assert.deepEqual([await reworded(), await reworded(), await reworded()], [translated, stored.report, stored.report]);
});
