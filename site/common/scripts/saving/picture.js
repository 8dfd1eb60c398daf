/**
 * A figure as an SVG that stands alone: its title, its chart, its key and its source, in light colours.
 *
 * A copy of the figure is laid out on a sheet of `.paper`, out of sight, and traced. So the picture
 * needs no stylesheet, and a chart that is made of HTML is saved like any other.
 */

import { addShape, parts } from "../dom.js";

const LOOKS = ["stroke-width", "stroke-dasharray", "opacity", "fill-opacity", "font-size", "font-weight", "text-anchor"];

/** Not every program reads a colour that has its opacity in it. @param {string} colour */
function paint(colour, name = "fill") {
  const [red, green, blue, opacity = "1"] = colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []) : [];
  if (!red) return { [name]: colour };
  return { [name]: `rgb(${red},${green},${blue})`, ...(opacity !== "1" && { [`${name}-opacity`]: opacity }) };
}

/** A copy of a drawing, with what the styles gave each shape as its own attributes. @param {SVGElement} drawing */
function standalone(drawing) {
  const copy = /** @type {SVGElement} */ (drawing.cloneNode(true));
  const copies = parts(copy, "*");
  for (const [at, shape] of parts(drawing, "*").entries()) {
    const style = getComputedStyle(shape);
    const looks = Object.fromEntries(LOOKS.map((name) => [name, style.getPropertyValue(name)]));
    const attributes = { ...looks, ...paint(style.fill), ...paint(style.stroke, "stroke") };
    for (const [name, value] of Object.entries(attributes)) copies[at].setAttribute(name, value);
    for (const name of ["class", "style", "font-family"]) copies[at].removeAttribute(name);
  }
  return copy;
}

/** The lines that a text is broken into. @param {Text} text */
function linesOf(text) {
  /** @type {{words: string, box: DOMRect}[]} */
  const lines = [];
  const range = document.createRange();
  for (const { 0: letter, index } of text.data.matchAll(/./gsu)) {
    range.setStart(text, index);
    range.setEnd(text, index + letter.length);
    const [box, line] = [[...range.getClientRects()].findLast(({ width }) => width), lines.at(-1)];
    if (line && (!letter.trim() || !box || box.top < line.box.top + line.box.height / 2)) line.words += letter;
    else if (box && letter.trim()) lines.push({ words: letter, box });
  }
  return lines.map(({ words, box }) => ({ words: words.trim().replace(/\s+/g, " "), box }));
}

/** @param {HTMLElement} paper */
function traced(paper) {
  const sheet = paper.getBoundingClientRect();
  const [width, height] = [Math.ceil(sheet.width), Math.ceil(sheet.height)];
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const whole = { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": getComputedStyle(paper).fontFamily };
  for (const [name, value] of Object.entries(whole)) svg.setAttribute(name, String(value));

  /** @param {DOMRect} box */
  const placeOf = (box) => ({ x: box.left - sheet.left, y: box.top - sheet.top, width: box.width, height: box.height });

  /** @param {Text} text @param {CSSStyleDeclaration} style */
  function write(text, style) {
    for (const { words, box } of linesOf(text)) {
      const { x, y, height } = placeOf(box);
      const looks = { "font-size": style.fontSize, "font-weight": style.fontWeight, "letter-spacing": style.letterSpacing };
      addShape(svg, "text", { x, y: y + 0.8 * height, ...looks, ...paint(style.color) }, words);
    }
  }

  /** @param {Element} element */
  function trace(element) {
    const [style, place] = [getComputedStyle(element), placeOf(element.getBoundingClientRect())];
    if (style.display === "none") return;
    if (element instanceof SVGElement) {
      const copy = svg.appendChild(standalone(element));
      for (const [name, value] of Object.entries({ ...place, overflow: "visible" })) copy.setAttribute(name, String(value));
      return;
    }
    const ground = paint(style.backgroundColor);
    if (ground["fill-opacity"] !== "0") addShape(svg, "rect", { ...place, ...ground });
    for (const child of element.childNodes) {
      if (child instanceof Text) write(child, style);
      else if (child instanceof Element) trace(child);
    }
  }

  trace(paper);
  return svg;
}

/** @param {HTMLElement} figure @param {string} credit */
export function pictureOf(figure, credit) {
  const paper = Object.assign(document.createElement("div"), { className: "paper calculator md-typeset" });
  paper.append(figure.cloneNode(true), Object.assign(document.createElement("p"), { className: "source", textContent: credit }));
  // The screen is not painted before the colours are back.
  const { dataset } = document.body;
  const scheme = dataset.mdColorScheme;
  dataset.mdColorScheme = "default";
  try {
    return traced(document.body.appendChild(paper));
  } finally {
    paper.remove();
    dataset.mdColorScheme = scheme;
  }
}
