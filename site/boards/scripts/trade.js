/** The trade calculator: a position tapped onto the board, and the verdict on a swap. */

import { sum } from "../../common/scripts/arithmetic.js";
import { LoadError } from "../../common/scripts/data.js";
import { holdStill, part, parts } from "../../common/scripts/dom.js";
import { calculator, control, stateOf } from "../../common/scripts/form.js";
import { show } from "../../common/scripts/view.js";
import { loadBoard } from "./board.js";
import { offerClearing } from "./clearing.js";
import { start as startEditions } from "./edition.js";
import { HOTEL } from "./engine/pieces.js";
import { SEATS, entered, shortOfCash, tapped } from "./entry.js";
import { Games } from "./games.js";
import { listSquares, paint, squareNames } from "./picture.js";
import { ME, THEM, refunds, traded } from "./position.js";
import { income } from "./rents.js";
import { verdicts } from "./verdict.js";
import { Cancelled, Workers } from "./workers.js";

/**
 * @import { Board } from "./board.js"
 * @import { Entry } from "./entry.js"
 * @import { State } from "../../common/scripts/form.js"
 */

/** A position may have these faults, which are passed over. Any other withholds the verdict. */
const HARMLESS = ["unbuilt", "unowned"];
const { lang } = document.documentElement;

/** @param {Board} board @param {Entry} entry @param {number} seat */
function rentView(board, { position, swapped }, seat) {
  const next = traded(board, position, swapped, 0);
  const [before, after] = [position, next].map((each) => income(board, each, seat));
  return { before, after, change: after - before, hotels: income(board, next, seat, HOTEL) };
}

/** The buildings that the trade has to sell. @param {Board} board @param {Entry} entry */
function saleView(board, { position, swapped }) {
  const sold = refunds(board, position, swapped);
  const groups = new Set(sold.map((/** @type {any} */ { deed }) => deed[`group_${lang}`]));
  return sold.length > 0 && { groups: [...groups].join(", "), amount: sum(sold.map(({ amount }) => amount)) };
}

/** @param {HTMLElement} root */
export function start(root) {
  const [key, form, workers] = [String(root.dataset.board), part(root, "form"), new Workers()];
  const [headline, picture] = [part(root, ".answer"), part(root, ".board")];
  /** @type {Games | undefined} */
  let games;
  /** @type {object | undefined} Why the last tap was refused. */
  let refusal;

  /** @param {any} [fault] */
  const faultView = (fault) =>
    fault && { [fault.kind]: true, square: squareNames(root)[fault.deed.square - 1], group: fault.deed[`group_${lang}`] };

  /** The headline grows as it is refined, and must not move the board under a thumb. @param {Record<string, any>} verdict */
  function showVerdict(verdict) {
    const allNames = squareNames(root);
    const names = verdict.mortgage.squares?.map((/** @type {number} */ square) => allNames[square - 1]).join(", ");
    holdStill(root.getBoundingClientRect().top < 0 ? picture : null, () => {
      for (const each of parts(root, ".verdict")) show(each, { verdict: { ...verdict, mortgage: { ...verdict.mortgage, names } } });
    });
    headline.setAttribute("aria-busy", String(!verdict.settled));
  }

  /** @param {Record<string, any>} first @param {ReturnType<typeof verdicts>} rest */
  async function refine(first, rest) {
    showVerdict(first);
    try {
      for await (const verdict of rest) showVerdict(verdict);
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof LoadError)) console.error(error);
      show(root, { failed: true });
    }
  }

  /** @param {State} state */
  async function answer(state) {
    const board = await loadBoard(key, state.ruleset), entry = entered(board, state);
    const grave = entry.faults.find(({ kind }) => !HARMLESS.includes(kind));
    const short = !entry.unread && !grave && shortOfCash(board, entry);
    const view = {
      ...{ short, unread: entry.unread, ruleset: { [state.ruleset]: true }, house: entry.house },
      roundsLeft: { placeholder: entry.house.rounds ?? "" },
      fault: faultView(refusal ?? grave ?? entry.faults[0]),
      sale: saleView(board, entry),
      me: rentView(board, entry, ME),
      them: rentView(board, entry, THEM),
    };
    if (grave || short || entry.unread) return view;
    const answers = verdicts(board, entry, (games ??= new Games(board.tables, workers)));
    try {
      const { value: verdict } = await answers.next();
      return { ...view, verdict, draw: () => refine(verdict, answers) };
    } catch (error) {
      if (error instanceof Cancelled) return view;
      throw error;
    }
  }

  /** @param {HTMLFormElement} _ @param {any} [changed] */
  function settle(_, changed) {
    workers.cancel();
    withdrawRestoring();
    if (changed !== form) refusal = undefined;
    const absent = SEATS.slice(Number(form.players.value));
    if (absent.includes(form.tool.value)) form.tool.value = SEATS[ME];
    if (absent.includes(form.turn.value)) form.turn.value = "";
    const state = stateOf(form), options = part(root, "details");
    // What an address has chosen among the options must be in sight.
    const isChosen = (/** @type {any} */ field) => (field.options ? field.selectedIndex > 0 : state[field.name]);
    options.open ||= !changed && parts(options, "[name]").some(isChosen);
    if (!changed) listSquares(root); // Back may have brought another edition.
    paint(root, state);
  }

  const editions = part(root, ".editions");
  if (editions) startEditions(editions, () => (listSquares(root), update()));
  listSquares(root);
  const withdrawRestoring = offerClearing(form, () => update());
  const update = calculator(root, answer, settle);
  for (const button of parts(root, "[data-square]")) button.disabled = false; // An earlier tap would have been lost.
  root.addEventListener("click", async (/** @type {any} */ { target }) => {
    const square = Number(target.closest("[data-square]")?.dataset.square);
    if (!square) return;
    const { changes, refused } = tapped(await loadBoard(key, form.ruleset.value), stateOf(form), square);
    for (const [name, value] of Object.entries(changes)) {
      const field = control(form, name);
      field[field.type === "checkbox" ? "checked" : "value"] = value;
    }
    refusal = refused;
    update();
  });
}
