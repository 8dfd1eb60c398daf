/** One move of a token, by throwing dice and drawing cards. */

import { anotherBelow, randomBelow } from "./dice.js";
import { FREE, NOBODY, NONE } from "./pieces.js";

/** @import { Stream } from "./dice.js" */

/** The order of a deck can send a token round for ever. After this many cards in one move, they are random. */
const MOST_DRAWS = 100;
/** What a square does, if it has no deck's number. */
const [NOTHING, TO_JAIL] = [-1, -2];
/** How many times its amount a card brings from the bank, and from each player. @type {Record<string, number[]>} */
const GAINS = { collect: [1, 0], pay: [-1, 0], "pay-or-draw": [-1, 0], "collect-from-each": [0, 1], "pay-each": [0, -1] };

/** What the latest move has brought about. */
class Ledger {
  steps = 0;
  salaries = 0;
  fined = false;
  fromBank = 0;
  fromEach = 0;
  perHouse = 0;
  perHotel = 0;
  rentTimes = 0;
  /** The rent is so many times a fresh throw. */
  freshThrow = 0;
  /** A release card that has left its deck. */
  keptDeck = NONE;
  keptCard = NONE;
}

/** @param {Record<string, any>} row Of board_cards. @param {string[]} decks @param {boolean} drawsIfAsked */
function cardOf(row, decks, drawsIfAsked) {
  const draws = row.or_draw !== null && drawsIfAsked;
  const [fromBank, fromEach] = (draws ? null : GAINS[row.effect])?.map((sign) => sign * row.amount || 0) ?? [0, 0];
  return {
    moves: (row.to ?? row.steps ?? row.kind) !== null,
    to: row.to === null ? NONE : row.to - 1,
    steps: row.steps ?? 0,
    nextKind: row.kind,
    /** What follows a card that does not move the token. */
    then: draws ? decks.indexOf(row.or_draw) : row.effect === "go-to-jail" ? TO_JAIL : NOTHING,
    forward: row.salary !== false && !(row.steps < 0),
    kept: row.effect === "get-out-of-jail",
    fromBank,
    fromEach,
    perHouse: row.per_house ?? 0,
    perHotel: row.per_hotel ?? 0,
    rentTimes: row.rent_times ?? 0,
    freshThrow: row.throw_times ?? 0,
  };
}

/** @param {import("./table.js").Tables} tables @param {Record<string, any>} rules A row of board_rulesets. */
export function trackOf({ squares, cards }, rules) {
  const names = [...new Set(cards.map(({ deck }) => deck))];
  const decks = names.map((name) => {
    const own = cards.filter(({ deck }) => deck === name).map((row) => cardOf(row, names, rules.pay_or_draw === "draw"));
    // The pile is a ring of the cards' numbers, of which so many are left from the top on.
    return { cards: own, holders: own.map(() => NOBODY), pile: own.map(() => 0), top: 0, left: 0 };
  });
  const doublesCount = rules.doubles !== "nothing";
  // Where turns are sat out, a prisoner throws for a double only if the rule set says so.
  const mayThrow = rules.jail_policy === "throw" || (doublesCount && !rules.turns_missed);
  return {
    does: squares.map(({ kind, deck }) =>
      !rules.special_squares ? NOTHING : kind === "go-to-jail" ? TO_JAIL : names.indexOf(deck)),
    kinds: squares.map(({ kind }) => kind),
    taxes: squares.map(({ tax }) => tax ?? 0),
    jail: Math.max(squares.findIndex(({ kind }) => kind === "jail"), 0),
    decks,
    dice: rules.dice,
    sides: rules.sides,
    doublesCount,
    sumDoubles: rules.doubles === "sum-then-move",
    doublesToJail: rules.doubles_to_jail,
    jailThrows: mayThrow ? rules.jail_throws : 0,
    cardChaining: rules.card_chaining,
    /** Whether the latest throw was a double. */
    double: false,
    ledger: new Ledger(),
  };
}

/**
 * @typedef {ReturnType<typeof trackOf>} Track
 * @typedef {Track["decks"][number]} Deck
 */

/** Gives the total, and sets the track's `double`. @param {Track} track @param {Stream} stream */
export function throwDice(track, stream) {
  const first = randomBelow(stream, track.sides), second = anotherBelow(stream, track.sides);
  let total = first + (track.dice > 1 ? second : 0) + track.dice;
  let same = first === second;
  for (let die = 2; die < track.dice; die++) {
    const face = randomBelow(stream, track.sides);
    total += face;
    same &&= face === first;
  }
  track.double = same && track.doublesCount;
  return total;
}

/** @param {Deck} deck @param {Stream} stream */
export function shuffle(deck, stream) {
  [deck.top, deck.left] = [0, deck.pile.length];
  for (let place = 0; place < deck.left; place++) {
    const other = randomBelow(stream, place + 1);
    deck.pile[place] = deck.pile[other];
    deck.pile[other] = place;
  }
}

/** @param {Deck} deck @param {number} card */
export function putUnder(deck, card) {
  deck.pile[(deck.top + deck.left++) % deck.pile.length] = card;
}

/** @param {Track} track @param {Stream} stream @param {number} number The deck's. @param {number} drawn */
function draw({ decks, ledger }, stream, number, drawn) {
  const deck = decks[number];
  if (deck.left === 0 || drawn >= MOST_DRAWS) return deck.cards[randomBelow(stream, deck.cards.length)];
  const card = deck.pile[deck.top];
  deck.top = (deck.top + 1) % deck.pile.length;
  deck.left -= 1;
  if (deck.cards[card].kept) [ledger.keptDeck, ledger.keptCard] = [number, card];
  else putUnder(deck, card);
  return deck.cards[card];
}

/** @param {Track} track @param {ReturnType<typeof cardOf>} card @param {number} square */
function targetOf({ kinds }, card, square) {
  if (card.to !== NONE) return card.to;
  if (card.nextKind === null) return (((square + card.steps) % kinds.length) + kinds.length) % kinds.length;
  const ahead = kinds.indexOf(card.nextKind, square + 1);
  return ahead < 0 ? kinds.indexOf(card.nextKind) : ahead;
}

/** The square that the token comes to rest on, or `TO_JAIL`. @param {Track} track @param {Stream} stream @param {number} square */
function obeyCards(track, stream, square) {
  const { ledger, does } = track;
  let deck = does[square];
  for (let drawn = 0; deck >= 0; drawn++) {
    const card = draw(track, stream, deck, drawn);
    ledger.fromBank += card.fromBank;
    ledger.fromEach += card.fromEach;
    ledger.perHouse += card.perHouse;
    ledger.perHotel += card.perHotel;
    // These hold only where this card leads.
    ledger.rentTimes = card.rentTimes;
    ledger.freshThrow = card.freshThrow;
    deck = card.then;
    if (!card.moves) continue;
    const target = targetOf(track, card, square);
    if (target < square && (card.forward || target === 0)) ledger.salaries += 1;
    square = target;
    deck = track.cardChaining ? does[square] : Math.min(does[square], NOTHING);
  }
  return deck === TO_JAIL ? TO_JAIL : square;
}

/** @param {Track} track @param {{square: number, tries: number}} token */
function lockUp(track, token) {
  token.square = track.jail;
  token.tries = 0;
  return 0;
}

/**
 * Moves the token, and leaves what it is owed or owes in the track's ledger.
 * @param {Track} track @param {Stream} stream @param {{square: number, tries: number}} token
 * @param {number} doubles Those of this turn so far.
 * @returns {number} The doubles now, which are 0 once the turn is over.
 */
export function move(track, stream, token, doubles) {
  const ledger = (track.ledger = new Ledger());
  let steps = throwDice(track, stream);
  let { double } = track;
  if (token.tries !== FREE && track.jailThrows > 0) {
    if (!double && token.tries + 1 < track.jailThrows) {
      token.tries += 1;
      return 0;
    }
    ledger.fined = !double;
    double = false;
  } else ledger.fined = token.tries !== FREE;
  doubles = double ? doubles + 1 : 0;
  while (doubles > 0 && track.sumDoubles && doubles < track.doublesToJail) {
    steps += throwDice(track, stream);
    doubles = track.double ? doubles + 1 : 0;
  }
  if (doubles === track.doublesToJail) return lockUp(track, token);
  const reached = token.square + steps, size = track.does.length;
  ledger.salaries = (reached / size) | 0;
  ledger.steps = steps;
  const square = obeyCards(track, stream, reached % size);
  if (square === TO_JAIL) return lockUp(track, token);
  token.square = square;
  token.tries = FREE;
  return doubles;
}
