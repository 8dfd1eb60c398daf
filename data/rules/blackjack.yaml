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

# Rare rules, tried on the named games alone.
extras:
  charlie: [5, 6, 7]
  double_any_cards: true

# Named games get pages of their own. The first is the baseline, and where the explorer starts.
# A rule that is left out has its default: 6 decks, soft_17 stand, double on any, double after
# split, 4 hands, peek, 3:2, and the rest off.
games:
  six-decks-s17:
    name: Six decks, S17
    name_pl: Sześć talii, S17
    rules: {decks: 6}
  six-decks-h17:
    name: Six decks, H17
    name_pl: Sześć talii, H17
    rules: {decks: 6, soft_17: hit}
  six-decks-s17-surrender:
    name: Six decks, S17, surrender
    name_pl: Sześć talii, S17, z poddaniem
    rules: {decks: 6, surrender: late}
  six-decks-h17-surrender:
    name: Six decks, H17, surrender
    name_pl: Sześć talii, H17, z poddaniem
    rules: {decks: 6, soft_17: hit, surrender: late}
  six-decks-liberal:
    name: Six decks, S17, surrender, resplit aces
    name_pl: Sześć talii, S17, z poddaniem i ponownym splitem asów
    rules: {decks: 6, surrender: late, resplit_aces: true}
  six-decks-6to5:
    name: Six decks, H17, blackjack pays 6:5
    name_pl: Sześć talii, H17, blackjack płatny 6:5
    rules: {decks: 6, soft_17: hit, payout: "6:5"}
  eight-decks-s17:
    name: Eight decks, S17
    name_pl: Osiem talii, S17
    rules: {decks: 8}
  eight-decks-h17:
    name: Eight decks, H17
    name_pl: Osiem talii, H17
    rules: {decks: 8, soft_17: hit}
  eight-decks-s17-surrender:
    name: Eight decks, S17, surrender
    name_pl: Osiem talii, S17, z poddaniem
    rules: {decks: 8, surrender: late}
  eight-decks-6to5:
    name: Eight decks, H17, blackjack pays 6:5
    name_pl: Osiem talii, H17, blackjack płatny 6:5
    rules: {decks: 8, soft_17: hit, payout: "6:5"}
  four-decks-s17:
    name: Four decks, S17
    name_pl: Cztery talie, S17
    rules: {decks: 4}
  double-deck-s17:
    name: Double deck, S17
    name_pl: Dwie talie, S17
    rules: {decks: 2}
  double-deck-h17:
    name: Double deck, H17
    name_pl: Dwie talie, H17
    rules: {decks: 2, soft_17: hit}
  double-deck-no-das:
    name: Double deck, H17, no double after split
    name_pl: Dwie talie, H17, bez podwojenia po splicie
    rules: {decks: 2, soft_17: hit, double_after_split: false}
  single-deck-h17:
    name: Single deck, H17, no double after split
    name_pl: Jedna talia, H17, bez podwojenia po splicie
    rules: {decks: 1, soft_17: hit, double_after_split: false}
  single-deck-double-10-11:
    name: Single deck, H17, double on 10 or 11
    name_pl: Jedna talia, H17, podwojenie na 10 lub 11
    rules: {decks: 1, soft_17: hit, double_after_split: false, double_on: 10-11}
  single-deck-6to5:
    name: Single deck, H17, blackjack pays 6:5
    name_pl: Jedna talia, H17, blackjack płatny 6:5
    rules: {decks: 1, soft_17: hit, payout: "6:5"}
  european:
    name: European, double on 9 to 11
    name_pl: Europejski, podwojenie na 9–11
    rules: {decks: 6, hole_card: none, double_on: 9-11, split_hands: 2}
  european-double-any:
    name: European, double on any two cards
    name_pl: Europejski, podwojenie na dowolnych dwóch kartach
    rules: {decks: 6, hole_card: none}
  european-early-surrender:
    name: European, early surrender against a ten
    name_pl: Europejski, z wczesnym poddaniem na dziesiątkę
    rules: {decks: 6, hole_card: none, surrender: early-vs-ten}
  eight-decks-no-hole-card:
    name: Eight decks, no hole card, double on 9 to 11
    name_pl: Osiem talii, bez zakrytej karty, podwojenie na 9–11
    rules: {decks: 8, hole_card: none, double_on: 9-11, split_hands: 3}
