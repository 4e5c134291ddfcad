import assert from "node:assert/strict";
import { test } from "node:test";
import fs from "node:fs";
import { checkLine } from "../../main/resources/static/js/program/check-line.js";
import { detectLanguage } from "../../main/resources/static/js/runner/languages.js";

const solution = (name) => fs.readFileSync(new URL(`../resources/solutions/${name}`, import.meta.url), "utf8");
const C = solution("snake.c");

for (const [index, [language, text]] of [
  ["python", solution("snake.py")],
  ["python", `# include the tail\n'''int main() { scanf( }'''\n${solution("snake.py")}`],
  ["javascript", solution("snake.js")],
  ["java", solution("Sets.java")],
  ["c", C],
  ["c", C.replace("int apple", "#include <stdbool.h>\nbool apple")],
  ["c", `struct Cell { int row; };\nstruct Cell head;\n${C}`],
  ["cpp", C.replace("<stdlib.h>", "<iostream>")],
  ["cpp", C.replace("int apple", "bool apple")],
  ["cpp", `struct Cell { int row; };\nCell head;\n${C}`],
  ["other", "import java.util.*\nfun main() {\n  val n = readln().toInt()\n  print(n)\n}"],
  ["other", 'use std::io;\nfn main() {\n  let mut n = 0;\n  println!("{}", n);\n}'],
  ["other", "import Foundation\nlet n = Int(readLine()!)!\nprint(n)"],
  [null, "6\n0\n1\n3 D\n"],
].entries()) {
  test(`text ${index} is ${language}`, () => assert.equal(detectLanguage(text), language));
}

for (const [fileName, word] of [
  ["뱀.java", "뱀.java"],
  ["my snake (1).java", '"my snake (1).java"'],
  ["$(reboot).java", "Snake.java"],
  ["-rf.java", "Snake.java"],
  ["earlier.py", "Snake.java"],
]) {
  test(`the check line has ${word} for ${fileName}`, () => {
    const line = checkLine({ language: "java", text: "public class Snake {}", fileName }, "https://example.org/snake/");

    assert.equal(line, `java -jar snake-checker.jar check --page-url https://example.org/snake/ ${word}`);
  });
}
