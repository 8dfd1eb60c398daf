/** The keys that put cards into a form's field `cards`. */

import { parameters } from "../../common/scripts/address.js";
import { part, parts } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { readCards } from "./cards.js";

/**
 * @param {HTMLElement} root
 * @param {() => unknown} update
 * @param {number} [most] After so many cards, the next that is tapped is the dealer's upcard, and the one after it starts a new deal.
 */
export function operateKeypad(root, update, most = Infinity) {
  const form = part(root, "form");
  const field = control(form, "cards");
  let [chosen, isUpcardNext] = [parameters().has("cards"), false];
  field.addEventListener("input", () => ([chosen, isUpcardNext] = [true, false]));
  form.querySelector("[name=upcard]")?.addEventListener("change", () => (isUpcardNext = false));
  for (const key of parts(root, ".keypad button")) {
    key.addEventListener("click", () => {
      const held = readCards(field.value).faces;
      // The first card that is tapped takes the place of the example.
      const kept = chosen && held.length < most ? held : [];
      const isCard = !["back", ""].includes(key.value);
      if (!isCard) field.value = key.value && held.slice(0, -1).join(" ");
      else if (isUpcardNext) control(form, "upcard").value = key.value;
      else field.value = [...kept, key.value].join(" ");
      isUpcardNext = isCard && kept.length + 1 === most;
      chosen = true;
      update();
    });
  }
}
