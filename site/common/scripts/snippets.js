/** Snippets of code to copy. Each fetches its file from where this page was served. */

import { part, parts } from "./dom.js";

/**
 * A browser refuses the clipboard to a page on plain HTTP, so the text is then selected instead.
 * @param {HTMLElement} snippet
 */
async function copy(snippet) {
  const [code, button, status] = ["code", "button", "[role=status]"].map((each) => part(snippet, each));
  try {
    await navigator.clipboard.writeText(code.textContent);
    status.textContent = button.dataset.copied;
  } catch {
    getSelection()?.selectAllChildren(code);
    status.textContent = button.dataset.selected;
  }
}

/** @param {HTMLElement} root */
export function start(root) {
  for (const link of parts(root, "[data-file]")) link.textContent = new URL(link.dataset.file, location.href).href;
  for (const snippet of parts(root, ".copyable")) {
    part(snippet, "p").hidden = false;
    part(snippet, "button").addEventListener("click", () => copy(snippet));
  }
}
