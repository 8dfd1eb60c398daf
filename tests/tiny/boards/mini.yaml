name: Mini
rulesets: {plain: {name: Plain}}
simulation: {moves: 20000}
groups: {west: {name: West}}
squares:
  - {name: Start, kind: start}
  - {name: Oak, kind: street, group: west, price: 6, house_cost: 50, rents: [2, 10, 30, 60, 80, 99]}
  - {name: Luck, kind: card, deck: luck}
  - {name: Jail, kind: jail}
  - {name: Elm, kind: street, group: west, price: 8, house_cost: 50, rents: [4, 20, 40, 70, 90, 99]}
  - {name: Park, kind: plain}
  - {name: Arrest, kind: go-to-jail}
decks:
  luck:
    - {effect: move-to, to: 5}
    - {effect: pay, amount: 10}
money: {cash: 300}
whole_games: {players: 2, round_limit: 30, games: 100}
