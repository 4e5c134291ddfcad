// DialectTest.java runs the same examples.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { rewrite } from "../../main/resources/static/js/runner/inside/native/rewrites.js";

const read = (path) => JSON.parse(fs.readFileSync(new URL(path, import.meta.url), "utf8"));
const { rewrites } = read("../../main/resources/toolchain/dialect.json");

for (const { name, source, errors, rewritten } of read("../resources/examples/rewrites.json")) {
  test(`the rewrite of ${name}`, () => {
    assert.equal(rewrite(source.join("\n"), errors.join("\n"), rewrites), rewritten.join("\n"));
  });
}
