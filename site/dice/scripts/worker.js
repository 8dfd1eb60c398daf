/** Works rolls out off the page's own thread. `workshop.js` starts it. */

import { attempt, RollError } from "./engine/faults.js";
import { TASKS } from "./solving.js";

addEventListener("message", ({ data: { task, request } }) => {
  // One case of a named roll can turn out larger than the estimate for all of them.
  const done = attempt(() => TASKS[/** @type {keyof typeof TASKS} */ (task)](request));
  postMessage(done instanceof RollError ? { refused: done.kind } : { done });
});
