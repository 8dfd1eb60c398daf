/** Plays games off the page's own thread. `workers.js` starts it. */

import { playBatch } from "./play-out.js";

addEventListener("message", ({ data }) => postMessage(playBatch(data)));
