/** Amounts as people type them. Both languages read them alike, since they share their links. */

const GROUPED = [
  /^[1-9]\d{0,2}(?<group>[,\s])\d{3}(?:\k<group>\d{3})*(?:(?!\k<group>)[.,]\d{1,2})?$/,
  /^[1-9]\d{0,2}(?<group>\.)\d{3}(?:(?:\.\d{3})+(?:,\d{1,2})?|,\d{1,2})$/,
];
/** Ten thousand in Polish, and ten in English. */
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d{3}$/;
/** A currency, or hours. It leaves the amount as it is. */
const UNIT = /^\p{Sc}\s*|\s*(?:\p{Sc}|z[lł]|pln|eur|usd|gbp|h|godz\.?)$/iu;
const THOUSANDS = /\s*(?:k|tys\.?)$/i;
const MOST = 1e12;

/**
 * 2,5 and 2.5 are two and a half; 10,000, 10 000 zł and $10k are ten thousand.
 * @param {string} typed
 * @returns {number} NaN, unless it is a positive amount with one reading.
 */
export function readAmount(typed) {
  const bare = typed.trim().replace(UNIT, "");
  const [text, scale] = [bare.replace(THOUSANDS, ""), THOUSANDS.test(bare) ? 1000 : 1];
  const group = GROUPED.map((pattern) => text.match(pattern)?.groups?.group).find(Boolean);
  const plain = (group ? text.replaceAll(group, "") : text).replace(",", ".");
  const amount = /^[\d.]+(?:e\+?\d+)?$/i.test(plain) && !AMBIGUOUS.test(text) ? scale * Number(plain) : NaN;
  return amount > 0 && amount <= MOST ? amount : NaN;
}

/** The same, where nothing is an amount too: 0, $0 or 0,00 zł. @param {string} typed */
export const readAmountOrZero = (typed) => (/^0+(?:[.,]0+)?$/.test(typed.trim().replace(UNIT, "")) ? 0 : readAmount(typed));

const CURRENCY_NAMES = new Map([["pln", "zł"], ["zl", "zł"], ["eur", "€"], ["usd", "$"], ["gbp", "£"]]);

/**
 * The different currencies that these amounts were typed with, each as its sign.
 * @param {string[]} typed
 */
export function currenciesOf(typed) {
  const units = typed.map((text) => text.trim().match(UNIT)?.[0].trim().toLowerCase() ?? "");
  const signs = units.map((unit) => CURRENCY_NAMES.get(unit) ?? unit).filter((unit) => /\p{Sc}|zł/u.test(unit));
  return [...new Set(signs)];
}

/**
 * An amount that is already in digits, with its currency where this page's language puts it.
 * @param {string} digits With their sign, if they have one.
 * @param {string} currency
 */
export function withCurrency(digits, currency) {
  const leads = document.documentElement.lang === "en" && /\p{Sc}/u.test(currency);
  return leads ? digits.replace(/^[+−]?/, (sign) => sign + currency) : `${digits}\u00a0${currency}`;
}

/**
 * @param {Record<string, string>} state
 * @param {string[]} names
 * @returns The `amounts` of these fields, or the text of the first that is `unread`.
 */
export function amountsIn(state, names) {
  const amounts = Object.fromEntries(names.map((name) => [name, readAmount(state[name])]));
  const bad = names.find((name) => Number.isNaN(amounts[name]));
  return { amounts, unread: bad && { text: state[bad].slice(0, 40) } };
}
