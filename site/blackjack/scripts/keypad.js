/** The keys that put cards into a form's field `cards`. */

import { parameters } from "../../common/scripts/address.js";
import { part, parts } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { readCards } from "./cards.js";

/**
 * @param {HTMLElement} root
 * @param {() => unknown} update
 * @param {number} [most] With so many cards in the field, the next that is tapped starts a new deal.
 */
export function operateKeypad(root, update, most = Infinity) {
  const field = control(part(root, "form"), "cards");
  let chosen = parameters().has("cards");
  field.addEventListener("input", () => (chosen = true));
  for (const key of parts(root, ".keypad button")) {
    key.addEventListener("click", () => {
      const held = readCards(field.value).faces;
      // The first card that is tapped takes the place of the example.
      if (key.value === "back") field.value = held.slice(0, -1).join(" ");
      else field.value = key.value && [...(chosen && held.length < most ? held : []), key.value].join(" ");
      chosen = true;
      update();
    });
  }
}
