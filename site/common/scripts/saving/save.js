/** Saves a chart as a picture, or its figures as a table. `ui.framed` has the buttons. */

import { download, part, parts } from "../dom.js";
import { csvOf } from "./csv.js";
import { pictureOf } from "./picture.js";

/** A PNG has so many pixels for each of the page's. */
const SHARPNESS = 3;
const LONGEST_NAME = 60;

/** A cell that holds a plain number gives that number. @param {HTMLElement} cell */
function valueIn(cell) {
  const words = cell.textContent?.trim().replace(/\s+/g, " ") ?? "";
  return /^[\d.]+(e-\d+)?$/.test(words) && Number.isFinite(Number(words)) ? Number(words) : words;
}

/** @param {HTMLElement} figure */
function figuresOf(figure) {
  if (figure.dataset.figures) return JSON.parse(figure.dataset.figures);
  return parts(figure, "h3, tr").map((row) => (row.cells ? [...row.cells].map(valueIn) : [valueIn(row)]));
}

/** @param {HTMLElement} figure */
function svgOf(figure) {
  const credit = `Oddsbook · ${part(document, "footer.edition a").textContent} · ${location.host}${location.pathname}`;
  return new Blob([new XMLSerializer().serializeToString(pictureOf(figure, credit))], { type: "image/svg+xml" });
}

/** @param {HTMLElement} figure @returns {Promise<Blob>} */
async function pngOf(figure) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(figure)) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * SHARPNESS, height: image.height * SHARPNESS });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/** @type {Record<string, (figure: HTMLElement) => Blob | Promise<Blob>>} */
const FORMATS = { svg: svgOf, png: pngOf, csv: (figure) => new Blob([csvOf(figuresOf(figure))], { type: "text/csv" }) };

/** @param {HTMLElement} button */
export async function save(button) {
  const [figure, format] = [/** @type {HTMLElement} */ (button.closest("figure")), button.dataset.save ?? ""];
  const words = part(figure, "figcaption b")
    .innerText.toLowerCase()
    .match(/[\p{L}\d]+/gu);
  download(`${["oddsbook", ...words].join("-").slice(0, LONGEST_NAME)}.${format}`, await FORMATS[format](figure));
}
