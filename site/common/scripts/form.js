/** A calculator: a form whose state is the page's address, and the answer that follows it. */

import { onTravel, parameters, setParameters } from "./address.js";
import { part } from "./dom.js";
import { presenter } from "./view.js";

/** @typedef {Record<string, string>} State */

/**
 * An input, a textarea, a select, or a group of radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {any}
 */
export const control = (form, name) => form.elements.namedItem(name);

/** @param {HTMLFormElement} form @returns {any[]} */
const controlsOf = (form) => [...form.elements].filter((each) => each.matches(":is(input, select, textarea)[name]"));

/** @param {HTMLFormElement} form */
export const stateOf = (form) => /** @type {State} */ (Object.fromEntries(new FormData(form)));

/** @param {any} field One that only mirrors another stays out of the address. */
const isSaved = (field) => field.dataset?.unsaved === undefined;

/** A textarea holds every line break as a line feed. @param {string} value */
const asHeld = (value) => value.replace(/\r\n?/g, "\n");

/** @param {string[][]} pairs */
const quoted = (pairs) => pairs.map(([name, value]) => `${name}=${value.slice(0, 40)}`).join(", ");

/**
 * What the reader has already changed, each with the way to change it again.
 * @param {HTMLFormElement} form
 */
function edits(form) {
  const held = controlsOf(form).map((field) => ({ field, value: field.value, checked: field.checked }));
  form.reset();
  return held.filter(({ field, value, checked }) => field.value !== value || (checked && !field.checked));
}

/**
 * Set the controls from the address, and return the parameters that they cannot take.
 * @param {HTMLFormElement} form
 */
function readAddress(form) {
  form.reset();
  // As on a new page. After Back, an option that later choices disabled would count as no value.
  for (const option of form.querySelectorAll("option")) option.disabled = false;
  return [...parameters()].filter(([name, value]) => {
    const field = control(form, name);
    if (field?.type === "checkbox") field.checked = value === field.value;
    if (!field || field.type === "checkbox") return false;
    const before = field.value;
    field.value = value;
    if (field.value === asHeld(value)) return false;
    field.value = before;
    return true;
  });
}

/** @param {HTMLFormElement} form */
function writeAddress(form) {
  const state = stateOf(form);
  const saved = controlsOf(form).map((field) => {
    const value = state[field.name];
    return [field.name, isSaved(field) && (value || field.defaultValue) ? value : undefined];
  });
  setParameters(Object.fromEntries(saved));
}

/**
 * @param {HTMLElement} root Holds the form and the answer's markup.
 * @param {(state: State) => object | Promise<object>} answer The view for a state.
 * @param {(form: HTMLFormElement, changed?: any) => void} [settle] Keeps the controls consistent,
 *   after one has `changed` or else after the address has set them all.
 * @returns {() => Promise<void>} Call it after setting a control from code.
 */
export function calculator(root, answer, settle = () => {}) {
  /** @type {HTMLFormElement} */
  const form = part(root, "form");
  const present = presenter(root);
  const respond = (more = {}) => present(async () => ({ ...(await answer(stateOf(form))), ...more }));

  /** @param {any} [changed] */
  function update(changed = form) {
    settle(form, changed);
    const shown = respond();
    writeAddress(form);
    return shown;
  }

  /** @param {ReturnType<typeof edits>} [early] What was changed before this script had loaded. */
  function follow(early = []) {
    const edited = early.map(({ field }) => field.name);
    const refused = readAddress(form).filter(([name]) => !edited.includes(name));
    settle(form);
    for (const { field, value, checked } of early) {
      Object.assign(field, checked ? { checked } : { value });
      settle(form, field);
    }
    if (refused.length) return present(() => ({ badAddress: quoted(refused) }));
    const state = stateOf(form);
    const overruled = [...parameters()].filter(
      ([name, value]) => name in state && state[name] !== asHeld(value) && isSaved(control(form, name)),
    );
    if (early.length || overruled.length) writeAddress(form);
    return respond({ overruled: quoted(overruled.filter(([name]) => !edited.includes(name))) });
  }

  root.addEventListener("input", (/** @type {any} */ { target }) => target.form === form && update(target));
  part(root, '[data-action="accept"]').addEventListener("click", () => update());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });
  onTravel(follow);

  const early = edits(form);
  // The browser could not scroll to a section that only the answer shows.
  follow(early).then(() => early.length || document.getElementById(location.hash.slice(1))?.scrollIntoView());
  return () => update();
}
