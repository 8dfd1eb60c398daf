format: 1
name: Circuit
rules: {dice: 2, sides: 4, doubles_to_jail: 2, turns_missed: 1}
rulesets:
  a: {name: A, doubles: sum-then-move, card_chaining: true, pay_or_draw: draw}
  b: {name: B, doubles: move-each-throw, jail_policy: throw, jail_throws: 2}
  c: {name: C, doubles: nothing, jail_policy: pay, special_squares: false}
money: {salary: 5, jail_fine: 1, rent_in_jail: false, group_multiplier: 3,
        railway_rents: [2], utility_multipliers: [4]}
simulation: {moves: 10000, games: 100, seed: 2}
duels: {cash: [10, 20], reserve: 1, turn_limit: 50, games: 100}
groups: {west: {name: West, colour: "#123456", reputation: good-early}}
squares:
  - {name: A, kind: start}
  - {name: B, also: Bee, kind: street, group: west, price: 6, house_cost: 5, rents: [1, 2, 3, 4, 5, 6]}
  - {name: C, kind: railway, price: 9}
  - {name: D, kind: utility, price: 9}
  - {name: E, kind: card, deck: luck}
  - {name: F, kind: tax, tax: 3}
  - {name: G, kind: jail}
  - {name: H, kind: plain}
  - {name: I, kind: go-to-jail}
decks:
  luck:
    - {effect: move-to, to: 2, salary: false}
    - {effect: move-by, steps: -2}
    - {effect: move-to-next, kind: railway, rent_times: 2}
    - {effect: move-to-next, kind: utility, throw_times: 10}
    - {effect: go-to-jail}
    - {effect: get-out-of-jail}
    - {effect: pay-or-draw, amount: 1, deck: luck}
    - {effect: pay, amount: 1}
    - {effect: collect, amount: 1}
    - {effect: pay-each, amount: 1}
    - {effect: collect-from-each, amount: 1}
    - {effect: repairs, per_house: 1, per_hotel: 2}
