format: 1

# Every combination of these values is analysed.
grid:
  decks: [1, 2, 3, 4, 5, 6, 7, 8, infinite]
  soft_17: [stand, hit]
  double_on: [any, 9-11, 10-11]
  double_after_split: [false, true]
  split_hands: [2, 3, 4]
  resplit_aces: [false, true]
  hit_split_aces: [false, true]
  hole_card: [peek, none]
  surrender: [none, late, early-vs-ten, early]
  payout: ["3:2", "7:5", "6:5", "1:1", "2:1"]
  charlie: [0]
  double_any_cards: [false]

# Named games. The first is where the explorer starts. A rule that is left out has its default:
# 6 decks, soft_17 stand, double on any, double after split, 4 hands, peek, 3:2, and the rest off.
games:
  six-decks-s17:
    name: Six decks, dealer stands on soft 17
    name_pl: Sześć talii, krupier pasuje na miękkim 17
    rules: {decks: 6, soft_17: stand}
  six-decks-h17:
    name: Six decks, dealer hits soft 17
    name_pl: Sześć talii, krupier dobiera na miękkim 17
    rules: {decks: 6, soft_17: hit}
  european:
    name: European, no hole card
    name_pl: Europejski, bez zakrytej karty
    rules: {decks: 6, hole_card: none, double_on: 9-11, split_hands: 2}
  single-deck-6to5:
    name: Single deck, blackjack pays 6:5
    name_pl: Jedna talia, blackjack płatny 6:5
    rules: {decks: 1, soft_17: hit, payout: "6:5"}
