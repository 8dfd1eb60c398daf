/** A drill that deals a hand, takes a choice by tap or by key, and says what was best. Its markup is parts/drill.html. */

import { part, parts } from "../../../common/scripts/dom.js";
import { calculator } from "../../../common/scripts/form.js";
import { answered, isWeak, pick, weightOf } from "./picking.js";
import { progressOf } from "./progress.js";

/**
 * @typedef {import("../../../common/scripts/form.js").State} State
 * @typedef {object} Hand
 * @property {object} tray The views of the `own` cards and the `dealer`'s.
 * @property {string} best
 * @property {Record<string, number>} costs What each allowed action gives up, in bets.
 * @property {object} [more] For the view.
 * @typedef {import("./picking.js").Weighed & {label: object, deal: () => Hand}} Item
 */

const MOST_WEAK = 8;

/**
 * Material has keys of its own, such as S for the search, so these are taken before it sees them.
 * @param {(key: string) => HTMLButtonElement | undefined} buttonFor
 */
export function takeKeys(buttonFor) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    const button = isTyping || event.ctrlKey || event.metaKey || event.altKey ? undefined : buttonFor(event.key.toLowerCase());
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat && !button.hidden) button.click();
  }
  addEventListener("keydown", press, true);
}

/**
 * A drill's progress, with the button that forgets it.
 * @param {HTMLElement} root
 * @param {string} name
 * @param {() => void} update
 */
export function progressIn(root, name, update) {
  const [progress, button] = [progressOf(name), part(root, '[data-action="forget"]')];
  button.addEventListener("click", () => {
    if (!confirm(button.dataset.question)) return;
    progress.forget();
    update();
  });
  return progress;
}

/**
 * After a right choice the next hand comes at once. After a mistake the hand stays until the best play is chosen.
 * @param {HTMLElement} root
 * @param {string} name Its progress is stored under this.
 * @param {(state: State) => Promise<{items?: Item[]} & Record<string, any>>} prepare The hands for a state, and the rest of its view.
 * @param {(form: HTMLFormElement, changed?: any) => void} settle
 */
export function drill(root, name, prepare, settle) {
  const progress = progressIn(root, name, () => update());
  /** @type {HTMLButtonElement[]} */
  const buttons = parts(root, ".choices button");
  /** @type {{state?: string, view?: Awaited<ReturnType<typeof prepare>>}} */
  let prepared = {};
  /** @type {{item: Item, hand: Hand, isMissed?: boolean} | undefined} */
  let current;
  /** @type {object | undefined} */
  let verdict;

  const weigh = (/** @type {Item} */ item) => weightOf(item, progress.get(item.key));

  function deal() {
    const items = prepared.view?.items ?? [];
    const item = pick(items, (each) => (each === current?.item && items[1] ? 0 : weigh(each)));
    current = item && { item, hand: item.deal() };
  }

  /** @param {string} action */
  function choose(action) {
    if (!current || (current.isMissed && action !== current.hand.best)) return;
    const { item, hand, isMissed } = current;
    const [isBest, cost] = [action === hand.best, hand.costs[action]];
    const isRight = isBest || cost <= 0;
    if (!isMissed) progress.set(item.key, answered(item, progress.get(item.key), isRight ? undefined : cost));
    const told = { ...item.label, ...hand.more, best: hand.best, chosen: action, cost };
    verdict = isMissed ? undefined : { ...told, right: isBest, asGood: isRight && !isBest, wrong: !isRight };
    if (isRight) deal();
    else current.isMissed = true;
    update();
  }

  function showButtons() {
    for (const button of buttons) {
      const isOffered = current !== undefined && button.value in current.hand.costs;
      button[root.dataset.unoffered === "hidden" ? "hidden" : "disabled"] = !isOffered;
      button.classList.toggle("best", Boolean(current?.isMissed) && button.value === current?.hand.best);
    }
  }

  /** @param {State} state */
  async function answer(state) {
    if (prepared.state !== JSON.stringify(state)) {
      const mine = (prepared = /** @type {typeof prepared} */ ({}));
      current = verdict = undefined;
      Object.assign(mine, { view: await prepare(state), state: JSON.stringify(state) });
      if (mine === prepared) deal();
    }
    const weak = (prepared.view?.items ?? []).filter(({ key }) => isWeak(progress.get(key))).sort((one, other) => weigh(other) - weigh(one));
    return {
      ...prepared.view,
      hand: current && { ...current.item.label, ...current.hand.more, tray: current.hand.tray },
      verdict,
      score: progress.score(),
      weak: weak.length > 0 && weak.slice(0, MOST_WEAK).map(({ key, label }) => ({ ...label, ...progress.get(key) })),
      unstored: !progress.isStored(),
      draw: showButtons,
    };
  }

  for (const button of buttons) button.addEventListener("click", () => choose(button.value));
  takeKeys((key) => buttons.find((button) => button.dataset.key === key));
  const update = calculator(root, answer, settle);
}
