// The page's imitation of Node.js is compared with the real one, which runs these tests.
import assert from "node:assert/strict";
import { Console } from "node:console";
import { Readable, Writable } from "node:stream";
import { test } from "node:test";
import { createConsole } from "../../main/resources/static/js/runner/inside/javascript/console.js";
import { inputStream } from "../../main/resources/static/js/runner/inside/javascript/input.js";

const INPUT = "7\n0\n1\n3 D\n";

const USES_OF_CONSOLE = {
  "a table of arrays": (it) => it.table([[1, 20], [3]]),
  "a table of objects and plain values": (it) => it.table({ head: { row: 1, side: "D" }, time: 9 }),
  "a table of chosen columns": (it) => it.table([{ row: 1, col: 2 }], ["col", "none"]),
  "a table of a map and of a set": (it) => [new Map([[3, "D"]]), new Set([[1, 2]])].forEach((rows) => it.table(rows)),
  "a table of nothing": (it) => [[], 9, null].forEach((rows) => it.table(rows)),
  "assertions that hold and fail": (it) => [it.assert(1, "no"), it.assert(0), it.assert(null, "row %d", 4)],
  "nested groups": (it) => [it.group("a"), it.groupCollapsed(), it.log("b\nc"), it.groupEnd(), it.warn("d")],
  counts: (it) => [it.count(), it.count("a"), it.count(), it.countReset(), it.count()],
  "values as they are": (it) => [it.dir("a"), it.dir({ row: 1 }), it.dirxml("b"), it.clear()],
  "methods without their object": ({ log, error }) => [log("a"), error("b")],
};

const WAYS_TO_READ = {
  "in a loop": (stdin, note) =>
    stdin.on("readable", () => {
      for (let chunk; (chunk = stdin.read()) !== null;) note(chunk);
    }),
  "once for each event": (stdin, note) => stdin.setEncoding("utf8").on("readable", () => note(stdin.read())),
  "a few bytes at a time": (stdin, note) =>
    stdin.on("readable", () => {
      for (let chunk; (chunk = stdin.read(5));) note(chunk);
    }),
  "before it has arrived": (stdin, note) => note(stdin.on("readable", () => note(stdin.read())).read()),
  "as it flows": (stdin, note) => stdin.addListener("data", note),
  "by a listener that comes late": (stdin, note) => setTimeout(() => stdin.on("data", note), 20),
  "by an iterator": async (stdin, note) => {
    for await (const chunk of stdin) note(chunk);
  },
  "by nobody": (stdin) => stdin.resume(),
};

function printed(newConsole, use) {
  const texts = ["", ""];
  const streams = texts.map(
    (_, index) =>
      new Writable({
        write(chunk, _encoding, done) {
          texts[index] += chunk;
          done();
        },
      }),
  );
  use(newConsole(...streams));
  return texts;
}

function read(stdin, way) {
  const notes = [];
  way(stdin, (chunk) => notes.push([typeof chunk, String(chunk)]));
  stdin.on("end", () => notes.push("end"));
  return new Promise((resolve) => stdin.on("close", () => resolve(notes)));
}

/** Makes a stream whose text and end come one after the other, as those of a file do. */
function realInput() {
  const parts = [INPUT, null];
  return new Readable({
    read() {
      setTimeout(() => this.push(parts.shift()));
    },
  });
}

test("the console has every method of Node's", () => {
  assert.deepEqual(Object.keys(createConsole()).sort(), Object.keys(console).sort());
});

for (const [name, use] of Object.entries(USES_OF_CONSOLE)) {
  test(`the console prints ${name} as Node.js does`, () => {
    const expected = printed((...streams) => new Console(...streams), use);
    assert.deepEqual(printed(createConsole, use), expected);
  });
}

test("times go to standard output, and a trace and a new console's table to standard error", () => {
  const [output, errors] = printed(
    (stdout, stderr) => Object.assign(createConsole(stdout, stderr), { stderr }),
    (it) => [
      it.time(),
      it.timeLog(undefined, "so far"),
      it.timeEnd(),
      it.trace("a"),
      new it.Console(it.stderr).table(9),
    ],
  );

  assert.match(output, /^default: \d+ms so far\ndefault: \d+ms\n$/);
  assert.equal(errors, "Trace: a\n9\n");
});

for (const [name, way] of Object.entries(WAYS_TO_READ)) {
  test(`the input is read ${name} as in Node.js`, async () => {
    const imitation = inputStream(INPUT, setImmediate, () => {});
    assert.deepEqual(await read(imitation, way), await read(realInput(), way));
  });
}
