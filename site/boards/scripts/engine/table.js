/**
 * A board set up for games, from the book's tables.
 *
 * This folder is the twin of `engine/simulated/game/` in Python, module for module, and that one
 * explains the players' choices. With one seed the two play the very same games.
 */

import { newStream } from "./dice.js";
import { BANK, FREE, NOBODY, NONE, NO_LIMIT } from "./pieces.js";
import { trackOf } from "./token.js";

/**
 * @import { Deed, Game, LandSet } from "./pieces.js"
 * @typedef {Record<string, any>} Row
 *
 * @typedef {object} Tables One board's rows, from `pages/game_data.py`.
 * @property {Row} rules
 * @property {Row[]} rulesets
 * @property {Row[]} houses
 * @property {Row[]} policies
 * @property {Row[]} squares
 * @property {Row[]} cards
 * @property {Row[]} deeds
 * @property {Row[]} holdings
 *
 * @typedef {object} Setting
 * @property {string} ruleset
 * @property {Row} house As a row of board_house_rules.
 * @property {Row[]} policies A row of board_policies for each seat.
 * @property {number} lastRound It holds unless the house rules end the game sooner.
 * @property {number} quietRounds Nobody trades until so many have ended.
 */

/** The tables give it as a share. @param {number} share */
const percent = (share) => Math.round(100 * share);

/** @param {Row} policy @param {Row} ruleset */
export function playerOf(policy, ruleset) {
  const leaves = policy.jail === "leave";
  return {
    buysStreets: policy.buys !== "nothing",
    buysOthers: policy.buys === "everything",
    reserve: Number(policy.reserve),
    fearsRent: Boolean(policy.fears_rent),
    mortgagesToBuy: Boolean(policy.mortgages_to_buy),
    mortgagesToBuild: Boolean(policy.mortgages_to_build),
    buildTo: Number(policy.build_to),
    bid: percent(policy.bid),
    paysBail: leaves,
    throwsInJail: ruleset.jail_policy === "throw" && !leaves,
    staysEarly: policy.jail === "stay",
    staysLate: ["stay", "stay-late"].includes(policy.jail),
    trades: Boolean(policy.trades),
    haggling: Number(policy.haggling),

    playing: false,
    cash: 0,
    square: 0,
    /** Throws made in jail, or `FREE`; and the turns still to be sat out there. */
    tries: FREE,
    wait: 0,
    releaseCards: 0,
    houses: 0,
    hotels: 0,
    hotelsThisLap: 0,
    /** The last turn in which the player built, and how many houses went up in it. */
    builtIn: 0,
    housesBuilt: 0,
    /** Who took the player's estate in a bankruptcy. */
    heir: BANK,
    /** Whether there may be something to build or redeem, and whether there may be a swap. */
    hasPlans: false,
    restless: false,
  };
}

/** The rules of the game, and then its progress. @param {Row} rules @param {Row} ruleset @param {Setting} setting */
export function bankOf(rules, ruleset, { house, lastRound, quietRounds }) {
  return {
    salary: rules.salary,
    doubleSalary: house.double_salary,
    fine: rules.jail_fine,
    turnsMissed: ruleset.turns_missed,
    bailWithDouble: rules.bail_double ?? NONE,
    bailOtherwise: rules.bail_otherwise ?? NONE,
    rentInJail: rules.rent_in_jail,
    tradeInJail: rules.trade_in_jail,
    groupMultiplier: rules.group_multiplier,
    allHouses: rules.houses ?? NO_LIMIT,
    allHotels: rules.hotels ?? NO_LIMIT,
    housesATurn: rules.houses_a_turn ?? NO_LIMIT,
    hotelsALap: rules.hotels_a_lap ?? NO_LIMIT,
    oneAtATime: rules.one_at_a_time,
    auctions: house.auctions,
    auctionsBuildings: house.auctions && rules.auctioned,
    openingBid: percent(rules.opening_bid),
    potSquare: house.pot ? house.pot - 1 : NONE,
    quietRounds: house.trading ? quietRounds : NO_LIMIT,
    lastRound: Math.min(house.rounds ?? NO_LIMIT, lastRound),

    over: false,
    round: 0,
    turn: 0,
    playing: 0,
    houses: 0,
    hotels: 0,
    pot: 0,
    unsold: 0,
  };
}

/** @param {Row} row Of board_deeds, with its square's price. @param {LandSet} set @returns {Deed} */
const deedOf = (row, set) => ({
  square: row.square - 1,
  set,
  price: row.price,
  loan: row.loan,
  interest: row.interest,
  houseCost: row.house_cost ?? 0,
  rents: ["bare", 1, 2, 3, 4, "hotel"].map((level) => row[`rent_${level}`] ?? 0),
  owner: BANK,
  houses: 0,
  mortgaged: false,
  builtIn: 0,
  takenOverIn: 0,
});

/** @param {Tables} tables @param {Setting} setting */
function setsOf({ deeds, holdings }, { ruleset, policies }) {
  const rows = holdings.filter((row) => row.ruleset === ruleset);
  return [...new Set(rows.map((row) => row.set))].map((name) => {
    const own = rows.filter((row) => row.set === name);
    /** @type {LandSet} */
    const set = {
      deeds: [],
      tiers: own.map((row) => ({ rent: row.rent, perPip: row.per_pip, premium: row.premium })),
      streets: own[0].kind === "street",
      held: policies.map(() => 0),
      owner: NOBODY,
      houses: 0,
      mortgages: 0,
    };
    set.deeds.push(...deeds.filter((row) => row.set === name).map((row) => deedOf(row, set)));
    return set;
  });
}

/** @param {Tables} tables @param {Setting} setting @returns {Game} */
export function setUp(tables, setting) {
  const [ruleset] = tables.rulesets.filter((row) => row.ruleset === setting.ruleset);
  const sets = setsOf(tables, setting);
  const deeds = sets.flatMap((set) => set.deeds);
  const bySquare = new Map(deeds.map((deed) => [deed.square, deed]));
  return {
    bank: bankOf(tables.rules, ruleset, setting),
    players: setting.policies.map((policy) => playerOf(policy, ruleset)),
    sets,
    deeds,
    deedAt: tables.squares.map((_, square) => bySquare.get(square) ?? null),
    track: trackOf(tables, ruleset),
    streams: Array.from({ length: 1 + setting.policies.length }, newStream),
    journal: null,
  };
}
