/** What every widget does with the page. */

/**
 * An element that the widget's own markup always has.
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {any}
 */
export const part = (root, selector) => root.querySelector(selector);

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {any[]}
 */
export const parts = (root, selector) => [...root.querySelectorAll(selector)];

/**
 * Change the page, and keep `anchor` where it is on the screen.
 * @param {Element | null} anchor
 * @param {() => void} change
 */
export function holdStill(anchor, change) {
  const before = anchor?.getBoundingClientRect().top ?? 0;
  change();
  const moved = (anchor?.getBoundingClientRect().top ?? 0) - before;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

/**
 * Add an element to a drawing.
 * @param {Element} svg
 * @param {string} name
 * @param {object} attributes
 */
export function addShape(svg, name, attributes, text = "") {
  const element = svg.appendChild(document.createElementNS(svg.namespaceURI, name));
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.textContent = text;
  return element;
}
