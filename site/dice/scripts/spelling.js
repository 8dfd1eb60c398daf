/** A canonical roll as readers, and the names of saved files, spell it. */

/** As this page's readers write it. @param {object | string} roll */
export const shown = (roll) =>
  document.documentElement.lang === "pl" ? `${roll}`.replace(/(?<=[\dN)])d(?=[\dNF{[])(?![^[]*\])/g, "k") : `${roll}`;

/** The comparison for each condition that a form offers. @type {Record<string, string>} */
export const SIGNS = { exactly: "=", "at-least": ">=", "at-most": "<=", "more-than": ">", "less-than": "<" };

/** An x is taken, since it stands for "!". @type {Record<string, string>} */
const IN_ADDRESSES = {
  ...{ "!": "x", x: "e", max: "max", F: "f", "..": "-to-", "+": "-plus-", "-": "-minus-" },
  ...{ "<=": "le", ">=": "ge", "=": "eq", "<": "lt", ">": "gt", "≠": "ne", ",": "-and-" },
  ...{ "*": "-times-", "/": "-over-", "(": "-of-", ")": "-end-", "{": "-set-", "}": "-end-" },
  ...{ ";": "-in", " ": "-", ":": "-copies-" },
};

/** The plain ASCII form. @param {object | string} roll */
export const slug = (roll) =>
  `${roll}`
    .replace(/\[(.*?)\]|max|[<>]=|\.\.|[^\da-z]|x/g, (sign, name) => (name ? `--${name}--` : (IN_ADDRESSES[sign] ?? sign)))
    .replace(/^-+|-+$/g, "");

/** No die has such a least or most face, so "3d6 min 10" is about the total. @param {string} text */
export function onlyLooksLikeNotation(text) {
  const [, sides, number] = text.match(/[dk](\d+)\s+(?:min|max)\s+(\d+)\s*$/i) ?? [];
  return Number(number) > Number(sides);
}

/** Notation joins two questions by "or" and "and" in Polish too. @param {string} text */
export const joinedInEnglish = (text) => text.replace(/(?<=[<>=]\s*\d+\s)(?:(lub|albo)|i)(?=\s+\d*[dk]\d)/gi, (_, either) => (either ? "or" : "and"));
