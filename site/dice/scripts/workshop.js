/** The page's side of the worker. */

import { LoadError } from "../../common/scripts/data.js";
import { part } from "../../common/scripts/dom.js";
import { calculator } from "../../common/scripts/form.js";
import { RollError } from "./engine/faults.js";
import { LITTLE_WORK } from "./engine/size.js";
import { shown } from "./spelling.js";

/** @typedef {typeof import("./solving.js").TASKS} Tasks */

class Cancelled extends Error {}

export class Workshop {
  /** @type {Worker | undefined} */
  #worker;
  /** The worker answers in order. @type {{resolve: Function, reject: Function, work: number}[]} */
  #waiting = [];

  #started() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { done, refused } }) => {
      const asker = this.#waiting.shift();
      return refused ? asker?.reject(new RollError(refused)) : asker?.resolve(done);
    };
    // Only an error in the code has a message.
    worker.onerror = ({ message }) => this.#stop(message ? new Error(message) : new LoadError());
    return worker;
  }

  /** @param {Error} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  /** Gives up any work that would keep the next question waiting. */
  cancel(least = LITTLE_WORK) {
    if (this.#waiting.reduce((all, { work }) => all + work, 0) > least) this.#stop(new Cancelled());
  }

  /**
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {import("./reading.js").Reading[]} readings
   * @param {Omit<import("./solving.js").Request, "sources">} rest
   * @returns {Promise<ReturnType<Tasks[Task]>>}
   */
  run(task, readings, rest) {
    const sources = readings.map(({ text, dialect, roll }) => ({ text, dialect, name: shown(roll) }));
    const work = readings.reduce((all, reading) => all + reading.work, 1);
    (this.#worker ??= this.#started()).postMessage({ task, request: { sources, ...rest } });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject, work }));
  }
}

/** The view of what was given up, by the reader or by the worker. Any other error stands. @param {unknown} error */
export function ifGivenUp(error) {
  if (error instanceof Cancelled) return { cancelled: true };
  if (error instanceof RollError) return { fault: { kind: error.kind } };
  throw error;
}

/**
 * A calculator whose work is given up at the next question, or at the tap of a button.
 * @param {HTMLElement} root
 * @param {Workshop} workshop
 * @param {(state: import("../../common/scripts/form.js").State) => Promise<object>} answer
 * @param {Parameters<typeof calculator>[2]} [settle]
 */
export function cancellableCalculator(root, workshop, answer, settle) {
  const update = calculator(root, (state) => (workshop.cancel(), answer(state).catch(ifGivenUp)), settle);
  part(root, '[data-action="cancel"]').addEventListener("click", () => workshop.cancel(0));
  part(root, '[data-action="resume"]').addEventListener("click", update);
}
