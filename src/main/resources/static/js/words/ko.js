import { diagnosis } from "./ko/diagnosis.js";
import { game } from "./ko/game.js";
import { labels } from "./ko/labels.js";
import { program } from "./ko/program.js";

/** @type {typeof import("./en.js").en} */
export const ko = { labels, ...game, ...diagnosis, ...program };
