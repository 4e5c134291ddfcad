// DigestsTest.java runs the same examples.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { digestOf } from "../../main/resources/static/js/runner/digest.js";

const examples = JSON.parse(fs.readFileSync(new URL("../resources/examples/digests.json", import.meta.url), "utf8"));

/** The service reads 09 as 9. */
const asRead = (numbers) => numbers.map((digits) => String(BigInt(digits)));

for (const { name, run, digest: expected } of examples) {
  test(`the digest of ${name}`, () => {
    const { output, errors = "", errorRepeats = 1, exitCode = 0, fault, answerIsInAFile } = run;
    const execution = {
      ending: "EXITED",
      exitCode,
      output,
      errors: errors.repeat(errorRepeats),
      error: exitCode === 0 ? undefined : { message: errors },
      fault: fault && { message: fault },
      answerIsInAFile,
    };

    const digest = digestOf(execution, 6.8);

    assert.deepEqual(
      { ...digest, numbers: asRead(digest.numbers), numberLines: asRead(digest.numberLines) },
      { ending: "EXITED", exitCode, millis: 7, ...expected },
    );
  });
}

test("a file is no answer if the program printed something", () => {
  const { flags } = digestOf({ ending: "EXITED", exitCode: 0, output: "x", errors: "", answerIsInAFile: true }, 1);

  assert.deepEqual(flags, []);
});
