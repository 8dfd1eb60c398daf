/** The button that clears the position. Until the next edit, another brings it back. */

import { part, parts } from "../../common/scripts/dom.js";

/** The players and their rules stay. */
const POSITION = /^(?:(?:owner|houses|mortgaged|swap)\d+|(?:cash|token)_.*|top_up|payer|turn|pot|rounds_left|tool)$/;

/** @param {HTMLFormElement} form @param {() => void} update */
export function offerClearing(form, update) {
  const [clear, restore] = ["clear", "restore"].map((action) => part(form, `[data-action="${action}"]`));
  const snapshot = () => parts(form, "[name]").map((field) => ({ field, value: field.value, checked: field.checked }));
  /** @type {ReturnType<typeof snapshot>} */
  let before = [];

  /** @param {boolean} cleared */
  function offer(cleared) {
    [clear.hidden, restore.hidden] = [cleared, !cleared];
  }

  /** @param {ReturnType<typeof snapshot>} fields @param {boolean} cleared */
  function put(fields, cleared) {
    for (const { field, ...held } of fields) Object.assign(field, held);
    update();
    offer(cleared);
    (cleared ? restore : clear).focus({ preventScroll: true });
  }

  clear.addEventListener("click", () => {
    before = snapshot();
    form.reset();
    put(before.filter(({ field }) => !POSITION.test(field.name)), true);
  });
  restore.addEventListener("click", () => put(before, false));
  return () => offer(false);
}
