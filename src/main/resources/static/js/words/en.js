import { diagnosis } from "./en/diagnosis.js";
import { game } from "./en/game.js";
import { labels } from "./en/labels.js";

export const en = { labels, ...game, ...diagnosis };
