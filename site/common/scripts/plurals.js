/** Words that agree with a number. `publish/plurals.py` follows the same rules, and explains them. */

const CATEGORIES = /** @type {const} */ (["one", "few", "many", "other"]);
const pageLanguage = () => globalThis.document?.documentElement.lang || "en";

/**
 * The form that goes with the first number in a text, as the language writes numbers.
 * @param {unknown} written
 * @param {string} forms Between bars.
 */
export function formFor(written, forms, language = pageLanguage()) {
  const point = (0.5).toLocaleString(language)[1];
  const [figure = ""] = String(written).match(/\d+(?:[.,\u00a0]\d+)*/) ?? [];
  const [whole, fraction = ""] = figure.split(point).map((digits) => digits.replace(/\D/g, ""));
  const rules = new Intl.PluralRules(language, { minimumFractionDigits: fraction.length });
  const known = CATEGORIES.filter((each) => rules.resolvedOptions().pluralCategories.includes(each));
  return forms.split("|")[known.indexOf(/** @type {any} */ (figure ? rules.select(Number(`${whole}.${fraction}`)) : "other"))];
}

/** A phrase with each `[name: forms]` chosen for its value. @param {string} phrase @param {Record<string, unknown>} values */
export const agreed = (phrase, values) =>
  phrase.replace(/\[(\w+): ([^\][|]*(?:\|[^\][|]*)+)\]/g, (_, name, forms) => formFor(values[name], forms));
