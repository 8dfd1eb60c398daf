# yaml-language-server: $schema=../schemas/blackjack.json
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

simulation:
  rounds: 3_500_000  # For each game and strategy. Raise it for a long run or a cluster.
  seed: 21
  checks:  # Shuffled after every round. Between them they use every value of every rule.
    - {decks: 1, soft_17: hit, resplit_aces: true, surrender: late}
    - {decks: 2, double_on: 10-11, double_after_split: false, split_hands: 2, payout: "6:5"}
    - {decks: 3, soft_17: hit, hole_card: none, surrender: late, split_hands: 3, payout: "7:5"}
    - {decks: 4, hit_split_aces: true, resplit_aces: true, surrender: early, payout: "1:1"}
    - {decks: 5, double_on: 9-11, hole_card: none, surrender: early-vs-ten, payout: "2:1"}
    - {decks: 6}
    - {decks: 7, soft_17: hit, charlie: 5, double_any_cards: true}
    - {decks: 8, hole_card: none, surrender: early, hit_split_aces: true, charlie: 6}
    - {decks: infinite, soft_17: hit, resplit_aces: true, charlie: 7}

# Named games get pages of their own. The first is the baseline, and where the explorer starts.
# A rule that is left out has its default: 6 decks, soft_17 stand, double on any, double after
# split, 4 hands, peek, 3:2, and the rest off.
# `penetration` is the share dealt before the cut card: 0.75 unless given. A game is studied for
# card counting at each penetration under `counting`. A `brief` study has the leading system alone.
# A `deep` one gives every system its own index plays, and tries other players and several hands.
# `rounds_factor` lengthens the runs of a game whose figures are noisier.
games:
  six-decks-s17:
    name: Six decks, S17
    name_pl: Sześć talii, S17
    rules: {decks: 6}
    counting: [0.5, 0.583, 0.65, 0.667, 0.75, 0.833, 0.85]
    study: deep
    rounds_factor: 2.6
  six-decks-h17:
    name: Six decks, H17
    name_pl: Sześć talii, H17
    rules: {decks: 6, soft_17: hit}
    counting: [0.5, 0.583, 0.65, 0.667, 0.75, 0.833, 0.85]
    study: deep
    rounds_factor: 2
  six-decks-s17-surrender:
    name: Six decks, S17, surrender
    name_pl: Sześć talii, S17, z poddaniem
    rules: {decks: 6, surrender: late}
    counting: [0.5, 0.583, 0.65, 0.667, 0.75, 0.833, 0.85]
    rounds_factor: 4.8
  six-decks-h17-surrender:
    name: Six decks, H17, surrender
    name_pl: Sześć talii, H17, z poddaniem
    rules: {decks: 6, soft_17: hit, surrender: late}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 2.8
  six-decks-liberal:
    name: Six decks, S17, surrender, resplit aces
    name_pl: Sześć talii, S17, z poddaniem i ponownym splitem asów
    rules: {decks: 6, surrender: late, resplit_aces: true}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 5
  six-decks-h17-liberal:
    name: Six decks, H17, surrender, resplit aces
    name_pl: Sześć talii, H17, z poddaniem i ponownym splitem asów
    rules: {decks: 6, soft_17: hit, surrender: late, resplit_aces: true}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 3.5
  six-decks-6to5:
    name: Six decks, H17, blackjack pays 6:5
    name_pl: Sześć talii, H17, blackjack płatny 6:5
    rules: {decks: 6, soft_17: hit, payout: "6:5"}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
  eight-decks-s17:
    name: Eight decks, S17
    name_pl: Osiem talii, S17
    rules: {decks: 8}
    penetration: 0.8125
    counting: [0.625, 0.6875, 0.75, 0.8125, 0.875]
    study: brief
  eight-decks-h17:
    name: Eight decks, H17
    name_pl: Osiem talii, H17
    rules: {decks: 8, soft_17: hit}
    penetration: 0.8125
    counting: [0.625, 0.6875, 0.75, 0.8125, 0.875]
  eight-decks-s17-surrender:
    name: Eight decks, S17, surrender
    name_pl: Osiem talii, S17, z poddaniem
    rules: {decks: 8, surrender: late}
    penetration: 0.8125
    counting: [0.625, 0.6875, 0.75, 0.8125, 0.875]
    study: brief
  eight-decks-6to5:
    name: Eight decks, H17, blackjack pays 6:5
    name_pl: Osiem talii, H17, blackjack płatny 6:5
    rules: {decks: 8, soft_17: hit, payout: "6:5"}
    penetration: 0.8125
    counting: [0.625, 0.6875, 0.75, 0.8125, 0.875]
    study: brief
  four-decks-s17:
    name: Four decks, S17
    name_pl: Cztery talie, S17
    rules: {decks: 4}
    counting: [0.5, 0.625, 0.75, 0.875]
    study: brief
    rounds_factor: 1.6
  double-deck-s17:
    name: Double deck, S17
    name_pl: Dwie talie, S17
    rules: {decks: 2}
    penetration: 0.6
    counting: [0.375, 0.5, 0.6, 0.75]
    rounds_factor: 1.7
  double-deck-h17:
    name: Double deck, H17
    name_pl: Dwie talie, H17
    rules: {decks: 2, soft_17: hit}
    penetration: 0.6
    counting: [0.375, 0.5, 0.6, 0.75]
    study: deep
    rounds_factor: 1.7
  double-deck-no-das:
    name: Double deck, H17, no double after split
    name_pl: Dwie talie, H17, bez podwojenia po splicie
    rules: {decks: 2, soft_17: hit, double_after_split: false}
    penetration: 0.6
    counting: [0.375, 0.5, 0.6, 0.75]
    study: brief
    rounds_factor: 1.7
  single-deck-h17:
    name: Single deck, H17, no double after split
    name_pl: Jedna talia, H17, bez podwojenia po splicie
    rules: {decks: 1, soft_17: hit, double_after_split: false}
    penetration: 0.5
    counting: [0.25, 0.4, 0.5, 0.65]
    rounds_factor: 3
  single-deck-double-10-11:
    name: Single deck, H17, double on 10 or 11
    name_pl: Jedna talia, H17, podwojenie na 10 lub 11
    rules: {decks: 1, soft_17: hit, double_after_split: false, double_on: 10-11}
    penetration: 0.5
    counting: [0.25, 0.4, 0.5, 0.65]
    study: brief
    rounds_factor: 2.5
  single-deck-6to5:
    name: Single deck, H17, blackjack pays 6:5
    name_pl: Jedna talia, H17, blackjack płatny 6:5
    rules: {decks: 1, soft_17: hit, payout: "6:5"}
    penetration: 0.5
    counting: [0.25, 0.4, 0.5, 0.65]
    study: brief
    rounds_factor: 2.5
  european:
    name: European, double on 9 to 11
    name_pl: Europejski, podwojenie na 9–11
    rules: {decks: 6, hole_card: none, double_on: 9-11, split_hands: 2}
    counting: [0.5, 0.583, 0.65, 0.667, 0.75, 0.833, 0.85]
    study: deep
    rounds_factor: 1.2
  european-double-any:
    name: European, double on any two cards
    name_pl: Europejski, podwojenie na dowolnych dwóch kartach
    rules: {decks: 6, hole_card: none}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 1.8
  european-early-surrender:
    name: European, early surrender against a ten
    name_pl: Europejski, z wczesnym poddaniem na dziesiątkę
    rules: {decks: 6, hole_card: none, surrender: early-vs-ten}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 5.6
  eight-decks-no-hole-card:
    name: Eight decks, no hole card, double on 9 to 11
    name_pl: Osiem talii, bez zakrytej karty, podwojenie na 9–11
    rules: {decks: 8, hole_card: none, double_on: 9-11, split_hands: 3}
    penetration: 0.8125
    counting: [0.625, 0.6875, 0.75, 0.8125, 0.875]
    study: brief
