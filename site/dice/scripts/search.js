/** The search's answer to a question about dice, through the calculator's own engine. */

import { HOME } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled } from "../../common/scripts/search/answers.js";
import { otherReadings, separateRolls, TIMES } from "./alternatives.js";
import { RollError } from "./engine/faults.js";
import { DIALECTS } from "./engine/modifiers.js";
import { readingOf } from "./reading.js";
import { hasSizes } from "./sizes.js";
import { TASKS } from "./solving.js";
import { answerView, calculatorFor, loadIndex } from "./views.js";
import { hasDice, inWords } from "./words.js";
import { ifGivenUp, Workshop } from "./workshop.js";

const LONGEST_FRACTION = 60;
/** With more steps than this, each must say which part of the roll it is about. */
const MOST_UNLABELLED = 3;
/** So little is done sooner than a worker could start. */
const SLIGHT_WORK = 20_000;
const workshop = new Workshop();

/** @param {ReturnType<typeof answerView>} view @param {any} phrases */
function figuresOf({ percent, ways, outOf, bounded, mean, sd }, phrases) {
  if (!percent) {
    return { answer: filled(phrases.mean, { mean: say.number(mean) }), detail: filled(phrases.spread, { sd: say.number(sd, 4) }) };
  }
  const fraction = `${ways}/${outOf}`;
  return { answer: percent, detail: bounded ? phrases.bounds : fraction.length <= LONGEST_FRACTION && fraction };
}

/** @type {import("../../common/scripts/search/answers.js").Answering} */
export async function answersToRoll(text, phrases) {
  workshop.cancel();
  const { pages, dice } = await loadIndex();
  const source = { text, dialect: "oddsbook" };
  if (hasSizes(source)) return [{ question: text, answer: phrases.sizes, url: calculatorFor(source) }];
  // What Oddsbook cannot read may be in another dialect.
  const [own, ...foreign] = DIALECTS.map((dialect) => readingOf({ text, dialect }, dice));
  const times = own instanceof RollError && own.kind === "times" ? [readingOf({ ...source, text: text.replace(TIMES, "*") }, dice)] : [];
  const first = [own, ...foreign, ...times].find((each) => !(each instanceof RollError)) ?? own;
  if (first instanceof RollError) {
    const aboutDice = /^\S*\d[dk]\d\S*(?:\s+[<>=]+\s*\d+)?$/i.test(text) && !["term", "extra"].includes(first.kind);
    return aboutDice ? [{ question: text, missing: phrases.faults[first.kind] }] : [];
  }
  if (!hasDice(first.roll)) return [];
  const { pool, named = [] } = separateRolls(first.asked, dice) ?? {};
  const readings = [
    ...(times.includes(first) ? [] : [{ ...first, label: first === own ? "" : first.dialect }, ...named, ...otherReadings(first, dice)]),
    ...times.flatMap((each) => (each instanceof RollError ? [] : [{ ...each, label: "times" }])),
  ];
  const solved = readings.every(({ work }) => work < SLIGHT_WORK)
    ? TASKS.answers({ sources: readings, dice })
    : await workshop.run("answers", readings, { dice }).catch(ifGivenUp);
  if (!Array.isArray(solved)) return [];
  return readings.map((reading, at) => {
    const view = answerView(reading, solved[at]);
    const hasPage = Object.hasOwn(pages, `${reading.asked}`);
    const steps = inWords(reading.asked, phrases.words, dice).slice(Number(reading.asked.asks));
    const said = steps.map(({ notation, words }) => (notation && steps.length > MOST_UNLABELLED ? `${notation}: ${words}` : words));
    return {
      question: reading.label ? `${phrases.readings[reading.label]}: ${view.asked}` : view.asked,
      ...figuresOf(view, phrases),
      assumed: [...(pool && !at ? [filled(phrases.words.separate, { pool })] : []), ...said].join(" "),
      url: hasPage ? new URL(`dice/${pages[`${reading.asked}`]}/`, HOME) : calculatorFor({ text: view.asked, dialect: "oddsbook" }),
    };
  });
}
