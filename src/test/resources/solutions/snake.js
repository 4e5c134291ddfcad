const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const n = Number(lines[0]);
const appleCount = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + appleCount));
const turns = new Map(lines.slice(3 + appleCount).map((line) => line.split(" ")));

const body = ["1 1"];
let [row, col, down, right, time] = [1, 1, 0, 1, 0];
for (;;) {
  time++;
  row += down;
  col += right;
  const cell = `${row} ${col}`;
  if (!(row >= 1 && col >= 1 && row <= n && col <= n) || body.includes(cell)) break;
  body.push(cell);
  if (!apples.delete(cell)) body.shift();
  const turn = turns.get(String(time));
  if (turn === "D") [down, right] = [right, -down];
  if (turn === "L") [down, right] = [-right, down];
}
console.log(time);
