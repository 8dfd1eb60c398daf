/** The controls for a rule set. */

/** Aces cannot be resplit in a game of two hands: the control that was not touched gives way. */
export function settleRules(form, changed, prefix = "") {
  const [hands, resplit] = ["split_hands", "resplit_aces"].map((rule) => form.elements[prefix + rule]);
  if (hands.value !== "2" || resplit.value !== "true") return;
  const more = [...hands].find((option) => option.value !== "2");
  if (changed?.name === `${prefix}resplit_aces` && more) hands.value = more.value;
  else resplit.value = "false";
}

/** The chosen rules in the page's own words. */
export function rulesInWords(form, rules) {
  const words = Object.keys(rules).flatMap((rule) => {
    const control = form.querySelector(`select[name=${rule}], [name=${rule}]:checked`);
    const group = control.closest("fieldset") ?? control.closest("label");
    const chosen = control.selectedOptions?.[0] ?? control.nextElementSibling;
    return group.hidden ? [] : `${group.firstChild.textContent.trim()}: ${chosen.textContent}`;
  });
  return words.join(" · ");
}
