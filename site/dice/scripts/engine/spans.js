/** Ranges of totals, whose ends may be infinite. Each module here has its twin in Python's engine. */

/**
 * @typedef {number[]} Span Its lowest and its highest total.
 * @typedef {(a: number, b: number) => number} Operation
 */

export const NOWHERE = [Infinity, -Infinity];

/** @param {Span} span */
export const isSomewhere = ([low, high]) => low <= high;

/** @param {Span[]} spans */
export const hull = (...spans) => [
  Math.min(...spans.map(([low]) => low)),
  Math.max(...spans.map(([, high]) => high)),
];

/** @type {(first: Span, second: Span) => Span} */
export const added = (first, second) =>
  isSomewhere(first) && isSomewhere(second) ? [first[0] + second[0], first[1] + second[1]] : NOWHERE;

/**
 * Where the result lies, for an operation that only rises or only falls with each side.
 * @type {(operation: Operation, first: Span, second: Span) => Span}
 */
export function corners(operation, [a, b], [c, d]) {
  const results = [operation(a, c), operation(a, d), operation(b, c), operation(b, d)];
  return [Math.min(...results), Math.max(...results)];
}

/** @type {Operation} */
export const times = (a, b) => (a && b ? a * b : 0);

/** Division, rounded down. @type {Operation} */
export function over(a, b) {
  if (!Number.isFinite(a)) return a * Math.sign(b);
  return Number.isFinite(b) ? Math.floor(a / b) : -Number(times(a, b) < 0);
}

/** Its lowest total, or else its highest, or 0 if it has neither. @param {Span} span */
export const finiteEnd = (span) => span.find(Number.isFinite) ?? 0;

/** Whether it has a lowest total and no highest. @param {Span} span */
export const rises = ([low, high]) => low > -Infinity && high === Infinity;
