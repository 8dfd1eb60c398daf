/** The games that have been played from each scenario. An edit leaves those that still hold. */

/**
 * @import { Tables } from "./engine/table.js"
 * @import { Scenario, playBatch } from "./play-out.js"
 * @import { Workers } from "./workers.js"
 * @typedef {ReturnType<typeof playBatch>} Played
 */

/** As in `play_out` of the Python API. The standard error of a chance is then at most half a point. */
export const MOST_GAMES = 10_000;
/** A batch is at most so many games, and so many rounds if none of them ends. */
const [BATCH_GAMES, BATCH_ROUNDS] = [200, 100_000];
const MOST_KEPT = 100;

export class Games {
  /** @type {Map<string, Played & {count: number}>} */
  #kept = new Map();
  #tables;
  #workers;
  #batch;

  /** @param {Tables} tables @param {Workers} workers */
  constructor(tables, workers) {
    this.#tables = tables;
    this.#workers = workers;
    this.#batch = Math.min(Math.ceil(BATCH_ROUNDS / tables.rules.round_limit), BATCH_GAMES);
    /** The numbers of games at which to look at the results. Each look is a chance of a false verdict, so they are few. */
    this.looks = [this.#batch];
    for (let count = 3 * this.#batch; count < MOST_GAMES; count *= 3) this.looks.push(count);
    this.looks.push(MOST_GAMES);
  }

  /** @param {Scenario} scenario */
  #recordOf(scenario) {
    const key = JSON.stringify(scenario);
    const record = this.#kept.get(key) ?? { winners: new Uint8Array(MOST_GAMES), unfinished: new Uint8Array(MOST_GAMES), count: 0 };
    // A map keeps the order of setting, so its first key is the longest unused.
    this.#kept.delete(key);
    this.#kept.set(key, record);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
    return record;
  }

  /** Its first so many games. @param {Scenario} scenario @param {number} count @returns {Promise<Played>} */
  async from(scenario, count) {
    const record = this.#recordOf(scenario), batches = [];
    /** @param {number} first */
    const playFrom = async (first) => {
      const played = await this.#workers.play({ tables: this.#tables, scenario, first, count: Math.min(this.#batch, count - first) });
      record.winners.set(played.winners, first);
      record.unfinished.set(played.unfinished, first);
    };
    for (let first = record.count; first < count; first += this.#batch) batches.push(playFrom(first));
    await Promise.all(batches);
    record.count = Math.max(record.count, count);
    return { winners: record.winners.subarray(0, count), unfinished: record.unfinished.subarray(0, count) };
  }
}
