/** Starts each widget on the page: `data-widget="dice/calculator"` runs dice/scripts/calculator.js. */

import { parts } from "./dom.js";
import "./links.js";

/** Widgets that need no mark of their own. */
const BY_SELECTOR = {
  "common/sortable": "table.sortable",
  "common/tabs": "article:has([data-choice])",
  "common/headings": "article:has(.scroll thead)",
  "common/margins": "article:has(.margins)",
  "common/terms": "article:not(:has(.glossary))",
  "common/offline/page": "body",
};

/**
 * @param {string} name
 * @param {HTMLElement} root
 */
async function start(name, root) {
  try {
    (await import(`../../${name.replace("/", "/scripts/")}.js`)).start(root);
  } catch (error) {
    if (root.dataset.widget) root.classList.add("unstarted");
    console.error(error);
  }
}

// The code that saves a chart loads only when somebody asks for it.
addEventListener("click", async ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.save) (await import("./saving/save.js")).save(target);
});

for (const root of parts(document, "[data-widget]")) start(root.dataset.widget, root);
for (const [name, selector] of Object.entries(BY_SELECTOR)) {
  for (const root of parts(document, selector)) start(name, root);
}
