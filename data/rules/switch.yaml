# yaml-language-server: $schema=../schemas/switch.json
format: 1

grid:  # Every combination is analysed. Each finite shoe takes a few seconds for each dealer.
  decks: [6, 8, infinite]
  soft_17: [stand, hit]
  switched_blackjack: [21, natural]
  tied_naturals: [push, win]
  split_hands: [2, 4]
  resplit_aces: [false, true]

usual:
  decks: 6
  soft_17: hit
  switched_blackjack: 21
  tied_naturals: push
  split_hands: 4
  resplit_aces: false

quoted_percent: 0.58  # Michael Shackleford's, as blackjackpromotions.com quotes it.

# The usual table is simulated from fresh shoes, and with a cut card at this share of the shoe.
penetration: 0.75
# These are simulated from fresh shoes.
checks:
  - {decks: 8, soft_17: stand, switched_blackjack: natural, tied_naturals: win, resplit_aces: true}
rounds: 3_000_000
seed: 21
