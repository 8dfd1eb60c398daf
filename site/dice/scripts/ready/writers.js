/** Each ready question's writer, by the address of its page. */

import { attack } from "./attack.js";
import { cards } from "./cards.js";
import { bestDie, tenAgain, wildDie } from "./pools.js";
import { tries } from "./tries.js";
import { hitWoundSave } from "./wargame.js";

/** @type {Record<string, import("./rows.js").Writer>} */
export const WRITERS = { attack, "hit-wound-save": hitWoundSave, cards, tries, "wild-die": wildDie, "ten-again": tenAgain, "best-die": bestDie };
