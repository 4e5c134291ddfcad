import { diagnosis } from "./en/diagnosis.js";
import { game } from "./en/game.js";
import { labels } from "./en/labels.js";
import { program } from "./en/program.js";

export const en = { labels, ...game, ...diagnosis, ...program };
