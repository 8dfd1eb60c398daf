/** One turn of a score card. It is the twin of `Solution.choices` in Python. Dice are digits in rising order. */

/**
 * @typedef {object} Sheet A row of `yahtzee_cards`, and more.
 * @property {{box: string, face: number | null}[]} boxes
 * @property {(box: string, dice: string, asJoker: boolean) => number} score
 * @property {number} upper_bonus_at
 * @property {number} upper_bonus
 * @property {number} yahtzee_bonus
 * @property {string} joker
 * @property {string | null} yahtzee_box
 *
 * @typedef {{open: string[], upper: number, scored: boolean}} Position `scored` says that a further Yahtzee earns a bonus.
 * @typedef {{box: string, score: number, extra: number, gain: number, after: Position}} Entry
 *   `extra` is any Yahtzee bonus, and `gain` all that it adds to the total.
 * @typedef {{points: number, keep?: string} & Partial<Entry>} Choice
 */

const FACES = [..."123456"];
/** The table's values are rounded, so choices that are this close are equal. */
const ROUNDING = 1.5e-4;

/** Each box that these dice may go in. @param {Sheet} sheet @param {Position} position @param {string} dice @returns {Entry[]} */
function entries(sheet, { open, upper, scored }, dice) {
  const boxes = sheet.boxes.filter(({ box }) => open.includes(box));
  const isFurther = dice[0] === dice.at(-1) && sheet.yahtzee_box !== null && !open.includes(sheet.yahtzee_box);
  const own = boxes.filter(({ face }) => face === Number(dice[0]));
  const forced = isFurther && sheet.joker === "forced" ? [own, boxes.filter(({ face }) => !face)] : [];
  return (forced.find((each) => each.length) ?? boxes).map(({ box, face }) => {
    const score = sheet.score(box, dice, isFurther && sheet.joker !== "none" && !own.length);
    const after = {
      open: open.filter((other) => other !== box),
      upper: upper + (face ? score : 0),
      scored: scored || (box === sheet.yahtzee_box && score > 0 && sheet.yahtzee_bonus > 0),
    };
    const extra = isFurther && scored ? sheet.yahtzee_bonus : 0;
    const earnsBonus = upper < sheet.upper_bonus_at && after.upper >= sheet.upper_bonus_at;
    return { box, score, extra, gain: score + extra + (earnsBonus ? sheet.upper_bonus : 0), after };
  });
}

/** @param {string} dice */
const withOneFewer = (dice) => [...dice].map((_, at) => dice.slice(0, at) + dice.slice(at + 1));

/** @param {(dice: string, rolls: number) => number} value */
function remembered(value) {
  const known = new Map();
  return (/** @type {string} */ dice, /** @type {number} */ rolls) => {
    const key = `${dice}/${rolls}`;
    return known.get(key) ?? known.set(key, value(dice, rolls)).get(key);
  };
}

/** Every hold but that of all the dice: the fewest first, and among those the highest. @param {string} dice */
function holdsOpenTo(dice) {
  const holds = new Set(withOneFewer(dice));
  for (const hold of holds) for (const fewer of withOneFewer(hold)) holds.add(fewer);
  const height = (/** @type {string} */ hold) => Number([...hold].reverse().join(""));
  return [...holds].sort((one, other) => one.length - other.length || height(other) - height(one));
}

/**
 * The best first. Of equals, a box comes before a hold, and then the fewest dice.
 * @param {Sheet} sheet
 * @param {Position} position
 * @param {string} dice
 * @param {number} rollsLeft
 * @param {(position: Position) => number} toCome The points to expect from the start of a turn.
 * @returns {Choice[]}
 */
export function choices(sheet, position, dice, rollsLeft, toCome) {
  const written = (/** @type {string} */ thrown) =>
    entries(sheet, position, thrown).map((entry) => ({ ...entry, points: entry.gain + toCome(entry.after) }));
  /** The value of holding these for the first of so many rolls. The other dice land one at a time. */
  const mean = remembered((hold, rolls) => {
    if (hold.length < dice.length) return FACES.reduce((sum, face) => sum + mean([...hold, face].sort().join(""), rolls), 0) / FACES.length;
    return rolls > 1 ? best(hold, rolls - 1) : Math.max(...written(hold).map(({ points }) => points));
  });
  const best = remembered((hold, rolls) => Math.max(mean(hold, rolls), ...withOneFewer(hold).map((fewer) => best(fewer, rolls))));
  const holds = rollsLeft ? holdsOpenTo(dice).map((keep) => ({ keep, points: mean(keep, rollsLeft) })) : [];
  return [...written(dice), ...holds].sort((one, other) =>
    Math.abs(other.points - one.points) > ROUNDING ? other.points - one.points : 0,
  );
}
