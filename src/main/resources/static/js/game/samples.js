/** @import { InputFormat, Source } from "../types.js" */

/** @type {(lines: string, format?: InputFormat) => Source} */
const source = (lines, format = "3190") => ({ text: `${lines.replaceAll("/", "\n")}\n`, format });

/** @type {Record<string, Source>} */
export const SAMPLES = {
  first: source("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D"),
  second: source("10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L"),
  third: source("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L"),
  tail: source("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D"),
  winding: source("8/11/1 3/1 5/2 7/3 6/3 4/4 2/5 3/5 5/6 7/7 5/8 2/7/6 D/8 D/13 L/15 L/20 D/22 D/25 D"),
  giant: source("100000000/3/99999999 L/5 L/3 L", "10875"),
  // The contest's input needs at least one turn. This one is so late that a game made by hand ends before it.
  empty: source("10/0/1/10000 D"),
};
