/** The page's side of the workers. They play in small batches, so that an edit can stop them. */

import { LoadError } from "../../common/scripts/data.js";

/**
 * @import { playBatch } from "./play-out.js"
 * @typedef {Parameters<typeof playBatch>[0]} Batch
 * @typedef {{batch: Batch, resolve: (played: ReturnType<typeof playBatch>) => void, reject: (reason: Error) => void}} Job
 */

const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);
/** Starting a worker afresh is slow, so one whose batch is no longer wanted has so many milliseconds to end it. */
const GRACE = 200;

export class Cancelled extends Error {}

export class Workers {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<Worker, Job>} */
  #busy = new Map();
  /** @type {Job[]} */
  #waiting = [];

  #started() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      const job = this.#busy.get(worker);
      if (!job) return; // It answered just as it was being stopped.
      job.resolve(data);
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#shareOut();
    };
    // Only an error in the code has a message.
    worker.onerror = ({ message }) => {
      this.cancel(message ? new Error(message) : new LoadError());
      this.#stop(worker);
    };
    return worker;
  }

  /** @param {Worker} worker */
  #stop(worker) {
    worker.terminate();
    this.#busy.delete(worker);
    this.#shareOut();
  }

  #shareOut() {
    for (const job of this.#waiting.splice(0, MOST_WORKERS - this.#busy.size)) {
      const worker = this.#idle.pop() ?? this.#started();
      this.#busy.set(worker, job);
      worker.postMessage(job.batch);
    }
  }

  /** Rejects every batch that is not yet played. */
  cancel(reason = new Cancelled()) {
    for (const job of this.#waiting.splice(0)) job.reject(reason);
    for (const [worker, job] of this.#busy) {
      job.reject(reason);
      setTimeout(() => this.#busy.get(worker) === job && this.#stop(worker), GRACE);
    }
  }

  /** @param {Batch} batch @returns {Promise<ReturnType<typeof playBatch>>} */
  play(batch) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ batch, resolve, reject });
      this.#shareOut();
    });
  }
}
