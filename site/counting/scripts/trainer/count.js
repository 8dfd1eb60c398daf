/** The drill for keeping the count. */

import { RANKS } from "../../../blackjack/scripts/cards.js";
import { progressIn, takeKeys } from "../../../blackjack/scripts/trainer/drill.js";
import { faceOf } from "../../../blackjack/scripts/trainer/hands.js";
import { answered } from "../../../blackjack/scripts/trainer/picking.js";
import { sum } from "../../../common/scripts/arithmetic.js";
import { part, parts } from "../../../common/scripts/dom.js";
import { calculator } from "../../../common/scripts/form.js";
import { signed } from "../signed.js";
import { questionsOf, readCount } from "./shoe.js";

/** @param {HTMLElement} root */
export function start(root) {
  /** @type {Record<string, {tags: number[], slope: number | null}>} */
  const systems = JSON.parse(root.dataset.systems ?? "");
  const [field, progress] = [part(root, "#count"), progressIn(root, "count", () => update())];
  /** @type {{choices: string, tags: number[], slope: number | null, questions: ReturnType<typeof questionsOf>}} */
  let shoe;
  /** @type {(import("./shoe.js").Running | import("./shoe.js").True) & {faces?: object[]}} */
  let asked;
  /** @type {object | undefined} */
  let verdict;

  const tagOf = (/** @type {string} */ rank) => shoe.tags[RANKS.indexOf(rank)];

  function ask() {
    asked = shoe.questions.next().value;
    if (asked.kind === "running") asked.faces = asked.cards.map((rank) => faceOf(rank));
    field.value = "";
  }

  function check() {
    const typed = readCount(field.value);
    if (Number.isNaN(typed)) verdict = { unread: true };
    else {
      const off = Math.abs(typed - asked.right) / (asked.kind === "running" ? asked.decksLeft : 1);
      const item = { key: asked.kind, often: 1, cost: 0 };
      progress.set(item.key, answered(item, progress.get(item.key), off || undefined));
      const cards = asked.kind === "running" ? asked.cards : [];
      const counted = cards.length > 0 && {
        before: signed(asked.right - sum(cards.map(tagOf))),
        cards: cards.map((rank, at) => ({ ...asked.faces?.[at], tag: signed(tagOf(rank)) })),
      };
      const cost = shoe.slope && { edge: off * shoe.slope };
      verdict = { right: !off, wrong: off > 0 && { typed: signed(typed), counted, cost }, count: signed(asked.right), [asked.kind]: true };
      ask();
    }
    update();
  }

  /** @param {string} key */
  function press(key) {
    if (key === "enter") check();
    else if (key === "backspace") field.value = field.value.slice(0, -1);
    else if (key === "-") field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `−${field.value}`;
    else field.value += key;
  }

  /** @param {import("../../../common/scripts/form.js").State} state */
  function answer(state) {
    const { tags, slope } = systems[state.system];
    if (shoe?.choices !== JSON.stringify(state)) {
      shoe = { choices: JSON.stringify(state), tags, slope, questions: questionsOf(tags, Number(state.decks), Number(state.cards), state.deck === "spanish") };
      verdict = undefined;
      ask();
    }
    const fresh = asked.kind === "running" && asked.isFresh && { start: signed(asked.right - sum(asked.cards.map(tagOf))) };
    return {
      running: asked.kind === "running" && { cards: asked.faces, fresh },
      true: asked.kind === "true" && { running: signed(asked.running), decksLeft: asked.decksLeft },
      verdict,
      halves: tags.some((tag) => !Number.isInteger(tag)),
      tags: RANKS.map((rank) => ({ rank, tag: signed(tagOf(rank)) })),
      score: progress.score(),
      unstored: !progress.isStored(),
    };
  }

  /** @type {HTMLButtonElement[]} */
  const keys = parts(root, ".keypad button");
  for (const key of keys) key.addEventListener("click", () => press(key.value));
  field.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && check());
  // Enter still presses a button or follows a link that has the focus, unless that is a key of the keypad.
  const isFree = () => !document.activeElement?.matches("a, summary, button:not(.keypad *)");
  takeKeys((typed) => (typed === "enter" && !isFree() ? undefined : keys.find(({ value }) => value === (/^[.,]$/.test(typed) ? ".5" : typed))));
  const update = calculator(root, answer);
}
