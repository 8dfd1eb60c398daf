// @ts-nocheck
/**
 * Numbers as a language writes them. `publish/numbers.py` follows the same rules.
 *
 * A possible result never shows as 0%, nor an uncertain one as 100%.
 */

const MILLION = 1_000_000n;
const HUGE = 10n ** 15n;

/** Round top/bottom, which is positive, half up: digits and the power of ten of the first. */
function significant(top, bottom, count) {
  const shift = count + 2 + String(bottom).length;
  const digits = String((top * 10n ** BigInt(shift)) / bottom);
  const rounded = String((BigInt(digits.slice(0, count + 1)) + 5n) / 10n);
  const power = digits.length - shift - 1 + rounded.length - count;
  return [rounded.replace(/0+$/, ""), power];
}

/** @param {string} language */
export function numbers(language) {
  const formats = new Map();
  function format(value, options = {}) {
    const key = JSON.stringify(options);
    if (!formats.has(key)) {
      formats.set(key, new Intl.NumberFormat(language, { useGrouping: "always", ...options }));
    }
    return formats.get(key).format(value).replace("-", "−");
  }
  const places = (count, sign) => ({
    minimumFractionDigits: count,
    maximumFractionDigits: count,
    signDisplay: sign ? "exceptZero" : "negative",
  });

  /** A ratio of BigInts to `count` significant digits, with a power of ten if tiny or huge. */
  function ratio(top, bottom, count = 6) {
    if (top === 0n) return "0";
    const [digits, power] = significant(top, bottom, count);
    const scaled = (by) => format(Number(`0.${digits}e${by + 1}`), { maximumSignificantDigits: count });
    if (power >= -6 && power < 15) return scaled(power);
    const raised = [...String(power)].map((sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[sign] ?? "⁻").join("");
    return `${scaled(0)}×10${raised}`;
  }
  const nearlyCertain = (ways, outOf) => ways < outOf && ways * MILLION > outOf * (MILLION - 1n);

  return {
    ratio,
    /** @param {bigint | number} value */
    whole: (value) => format(value),
    fixed: (value, count = 0, sign = false) => format(value, places(count, sign)),
    percent: (value, count = 2, sign = false) => format(value, { style: "percent", ...places(count, sign) }),
    /** A fraction in percentage points. */
    points(value, count = 2, sign = false) {
      return this.percent(value, count, sign).replace("%", "");
    },
    number: (value, count = 6) => format(value, { maximumSignificantDigits: count }),
    /** For a chart's axis, which has room for about five digits. */
    brief: (value) => format(value, { notation: value < 1e5 ? "standard" : "compact", maximumSignificantDigits: 5 }),
    /** @param {bigint | number} ways A count, or the chance itself. @param {bigint} [outOf] */
    chance(ways, outOf) {
      if (outOf === undefined) return this.chance(BigInt(Math.round(ways * 2 ** 200)), 2n ** 200n);
      if (nearlyCertain(ways, outOf)) return `>${ratio(MILLION - 1n, 10_000n)}%`;
      return `${ratio(ways * 100n, outOf, ways * 10_000n < outOf * 9999n ? 4 : 6)}%`;
    },
    /** A chance that is only approximate, and is neither impossible nor certain. */
    estimate(chance) {
      if (chance < 1e-4) return `<${this.percent(1e-4, 2)}`;
      return chance > 0.999 ? `>${this.percent(0.999, 1)}` : this.percent(chance, chance < 0.01 ? 2 : 1);
    },
    /** @param {bigint} ways @param {bigint} outOf */
    decimal: (ways, outOf) =>
      nearlyCertain(ways, outOf) ? `>${ratio(MILLION - 1n, MILLION)}` : ratio(ways, outOf),
    /** The N of "1 in N", or nothing for what cannot happen. */
    oneIn(ways, outOf) {
      if (ways === 0n) return "";
      if (nearlyCertain(ways, outOf)) return `<${ratio(MILLION + 1n, MILLION, 7)}`;
      if (outOf >= 1000n * ways && outOf < HUGE * ways) return format((2n * outOf + ways) / (2n * ways));
      return ratio(outOf, ways, ways * 1000n > outOf * 999n ? 7 : 4);
    },
  };
}

/** The formats of this page's language. */
export const say = numbers(globalThis.document?.documentElement.lang || "en");
