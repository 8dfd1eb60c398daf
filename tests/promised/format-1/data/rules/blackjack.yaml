format: 1
grid:
  decks: [1, infinite]
  soft_17: [stand, hit]
  double_on: [any, 9-11, 10-11]
  double_after_split: [false, true]
  split_hands: [2, 3, 4]
  resplit_aces: [false, true]
  hit_split_aces: [false, true]
  hole_card: [peek, none]
  surrender: [none, late, early-vs-ten, early]
  payout: ["3:2", 1.2]
  charlie: [0, 5]
  double_any_cards: [false, true]
extras: {charlie: 6, double_any_cards: true}
simulation: {rounds: 20000, seed: 2, rounds_per_job: 10000, checks: {decks: 2}}
games: {plain: {name: Plain, rules: {}, penetration: 0.5, counting: [0.5, 0.6]}}
