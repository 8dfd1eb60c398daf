# yaml-language-server: $schema=../schemas/blackjack.json
format: 1

# The classic game. Every combination of these values is analysed.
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

# Variants, each with a grid of its own. A rule that is left out has its default, and one that
# clashes with another is turned off there. The lists of bonuses `long`, `spanish`, `super-fun`
# and `suited-natural` come with Oddsbook. A `bonuses:` section changes them or adds to them:
#   bonuses:
#     sevens: [{hand: 7 7 7, pays: "2:1"}, {hand: 7 7 7, suit: same, pays: "5:1"}]
families:
  spanish-21:
    name: Spanish 21
    name_pl: Hiszpańskie 21
    grid:
      deck: spanish
      double_any_cards: true
      tied_naturals: win
      any_21_wins: true
      rescue: true
      bonuses: spanish
      decks: [2, 4, 6, 8]
      soft_17: [stand, hit]
      split_hands: [2, 3, 4]
      resplit_aces: [false, true]
      hit_split_aces: [false, true]
      double_split_aces: [false, true]
      surrender: [none, late]
      redoubles: [0, 1, 2]
      payout: ["3:2", "6:5"]
  free-bet:
    name: Free Bet
    grid:
      dealer_22: push
      free_doubles: true
      free_splits: true
      decks: [2, 4, 6, 8]
      soft_17: [stand, hit]
      split_hands: [2, 3, 4]
      resplit_aces: [false, true]
      hit_split_aces: [false, true]
      surrender: [none, late]
      payout: ["3:2", "6:5"]
  double-exposure:
    name: Double Exposure
    grid:
      hole_card: exposed
      ties: lose
      payout: "1:1"
      decks: [2, 6, 8]
      soft_17: [stand, hit]
      double_on: [any, 9-11, 10-11]
      double_after_split: [false, true]
      split_hands: [2, 4]
      resplit_aces: [false, true]
      tied_naturals: [push, win]
      bonuses: [none, suited-natural]

  # Each rare rule, over the common classic tables.
  charlie:
    name: Charlie
    grid:
      <<: &common
        decks: [1, 2, 6, 8]
        soft_17: [stand, hit]
        double_after_split: [false, true]
        resplit_aces: [false, true]
        surrender: [none, late]
        payout: ["3:2", "6:5"]
      split_hands: [2, 4]
      hole_card: [peek, peek-ace]
      charlie: [5, 6, 7]
  double-any-cards:
    name: Double on any cards
    name_pl: Podwojenie na dowolnej liczbie kart
    grid: {<<: *common, double_any_cards: true}
  limited-doubles:
    name: Rare limits on doubling
    name_pl: Rzadkie ograniczenia podwajania
    grid: {<<: *common, double_on: [8-11, 9-11-soft, 11, none]}
  rescue:
    name: Double down rescue
    name_pl: Ratunek po podwojeniu
    grid: {<<: *common, rescue: true}
  redoubling:
    name: Redoubling
    name_pl: Ponowne podwojenie
    grid: {<<: *common, redoubles: [1, 2, 3]}
  free-doubles:
    name: Free doubles
    name_pl: Darmowe podwojenia
    grid: {<<: *common, free_doubles: true}
  no-splitting:
    name: No splitting
    name_pl: Bez splitu
    grid: {<<: *common, split_hands: 1}
  double-split-aces:
    name: Double split aces
    name_pl: Podwojenie po splicie asów
    grid: {<<: *common, double_after_split: true, hit_split_aces: true, double_split_aces: true}
  free-splits:
    name: Free splits
    name_pl: Darmowe splity
    grid: {<<: *common, free_splits: true}
  peek-under-an-ace:
    name: Peek under an ace only
    name_pl: Sprawdzanie tylko przy asie
    grid: {<<: *common, hole_card: peek-ace}
  dealer-face-up:
    name: Both dealer cards face up
    name_pl: Obie karty krupiera odkryte
    grid: {<<: *common, hole_card: exposed}
  push-22:
    name: Push 22
    name_pl: Remis przy 22
    grid: {<<: *common, dealer_22: push}
  ties-lose:
    name: Ties lose
    name_pl: Remis przegrywa
    grid: {<<: *common, ties: lose}
  blackjack-always-wins:
    name: Blackjack always wins
    name_pl: Blackjack zawsze wygrywa
    grid: {<<: *common, tied_naturals: win}
  any-21-wins:
    name: Any 21 wins
    name_pl: Każde 21 wygrywa
    grid: {<<: *common, any_21_wins: true}
  bonuses:
    name: Bonuses
    name_pl: Bonusy
    grid: {<<: *common, bonuses: [long, spanish, suited-natural]}
  spanish-deck:
    name: Spanish deck
    name_pl: Talia hiszpańska
    grid: {<<: *common, deck: spanish}

  # Two more games of their own.
  pontoon:
    name: Pontoon
    grid:
      <<: &pontoon-itself
        hole_card: hidden
        payout: "2:1"
        ties: lose
        tied_naturals: lose
        double_any_cards: true
        double_split_aces: true
        charlie: 5  # The five-card trick.
        charlie_pays: "2:1"
      decks: [2, 6, 8, infinite]
      soft_17: [stand, hit]
      split_hands: [2, 3, 4]
      resplit_aces: [false, true]
      hit_split_aces: [false, true]
      double_split_aces: [false, true]
      split_naturals: [false, true]
      dealer_charlie: [false, true]
      draw_after_double: [false, true]
      stand_from: [0, 15]
  super-fun-21:
    name: Super Fun 21
    grid:
      <<: &super-fun-itself
        payout: "1:1"
        tied_naturals: win
        double_any_cards: true
        double_split_aces: true
        surrender: late
        rescue: true
        charlie: 6
        charlie_undoubled: true
        bonuses: super-fun
      decks: [1, 2, 6]
      soft_17: [stand, hit]
      split_hands: [2, 3, 4]
      resplit_aces: [false, true]
      hit_split_aces: [false, true]
      double_split_aces: [false, true]
      surrender_any_time: [false, true]

  # The rarest rules, over a few tables each.
  charlie-beats-blackjack:
    name: Charlie with no hole card
    name_pl: Charlie bez zakrytej karty
    grid:
      <<: &few {decks: [6, 8], soft_17: [stand, hit]}
      hole_card: none
      charlie: [5, 6, 7]
      charlie_beats_natural: [false, true]
  surrender-any-time:
    name: Surrender at any time
    name_pl: Poddanie w każdej chwili
    grid: {<<: *few, surrender: late, surrender_any_time: true}
  draw-after-double:
    name: Drawing after a double
    name_pl: Dobieranie po podwojeniu
    grid: {<<: *few, draw_after_double: true}
  split-blackjack:
    name: Blackjack after a split
    name_pl: Blackjack po splicie
    grid: {<<: *few, split_naturals: true}
  free-bet-any-cards:
    name: Free Bet, doubling on any cards
    name_pl: Free Bet z podwojeniem na dowolnej liczbie kart
    grid:
      <<: [*few, &free {dealer_22: push, free_doubles: true, free_splits: true, resplit_aces: true}]
      double_any_cards: true
      free_any_cards: [false, true]
  free-bet-infinite:
    name: Free Bet, infinite shoe
    name_pl: Free Bet z nieskończonym sabotem
    grid: {<<: *free, decks: infinite, soft_17: [stand, hit], free_any_cards: [false, true]}

# Rules that are tried on each classic named game, one at a time.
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
    - {decks: 2, double_on: none, split_hands: 1, ties: lose, bonuses: suited-natural}
    - {decks: 4, double_on: 11, hole_card: peek-ace, redoubles: 1, bonuses: long}
    - {decks: 8, double_on: 8-11, hole_card: none, any_21_wins: true, rescue: true, free_splits: true}
    - {decks: 6, double_on: 9-11-soft, redoubles: 3, hole_card: none, charlie: 5, charlie_beats_natural: true}
    - {<<: *free, decks: infinite, soft_17: hit, free_any_cards: true}
    - &spanish-21
      deck: spanish
      soft_17: hit
      surrender: late
      resplit_aces: true
      hit_split_aces: true
      double_split_aces: true
      double_any_cards: true
      tied_naturals: win
      any_21_wins: true
      rescue: true
      bonuses: spanish
    - {<<: *spanish-21, redoubles: 2}
    - &free-bet
      {soft_17: hit, resplit_aces: true, dealer_22: push, free_doubles: true, free_splits: true}
    - &double-exposure
      hole_card: exposed
      payout: "1:1"
      ties: lose
      tied_naturals: win
      double_on: 9-11
      double_after_split: false
      split_hands: 2
    - &pontoon
      <<: *pontoon-itself
      decks: 8
      soft_17: hit
      split_hands: 3
      resplit_aces: true
      hit_split_aces: true
      split_naturals: true
      dealer_charlie: true
      draw_after_double: true
      stand_from: 15
    - &super-fun-21
      <<: *super-fun-itself
      decks: 1
      soft_17: hit
      resplit_aces: true
      hit_split_aces: true
      surrender_any_time: true

# Named games get pages of their own. The first is the baseline, and where the explorer starts.
# A rule that is left out has its default: 6 decks, soft_17 stand, double on any, double after
# split, 4 hands, peek, 3:2, and the rest off.
# `penetration` is the share dealt before the cut card: 0.75 unless given. A game is studied for
# card counting at each penetration under `counting`. A `brief` study has the leading system alone.
# A `deep` one gives every system its own index plays, and tries other players and several hands.
# `rounds_factor` lengthens the runs of a game whose figures are noisier. `quoted_percent` is the
# house edge that other sources give, which the game's page sets beside ours.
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
    name_pl: Blackjack europejski, podwojenie na 9–11
    rules: {decks: 6, hole_card: none, double_on: 9-11, split_hands: 2}
    counting: [0.5, 0.583, 0.65, 0.667, 0.75, 0.833, 0.85]
    study: deep
    rounds_factor: 1.2
  european-double-any:
    name: European, double on any two cards
    name_pl: Blackjack europejski, podwojenie na dowolnych dwóch kartach
    rules: {decks: 6, hole_card: none}
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 1.8
  european-early-surrender:
    name: European, early surrender against a ten
    name_pl: Blackjack europejski, z wczesnym poddaniem na dziesiątkę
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
  spanish-21:
    name: Spanish 21
    name_pl: Hiszpańskie 21
    rules: *spanish-21
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
    rounds_factor: 2
  free-bet:
    name: Free Bet
    rules: *free-bet
    counting: [0.5, 0.583, 0.667, 0.75, 0.833]
    study: brief
  double-exposure:
    name: Double Exposure
    rules: *double-exposure
    rounds_factor: 1.5
  online-charlie:
    name: Online, eight decks, six-card Charlie
    name_pl: Online, osiem talii, Charlie na sześciu kartach
    rules: {decks: 8, double_after_split: false, split_hands: 2, hole_card: peek-ace, charlie: 6}
    penetration: 0.5
  pontoon:
    name: Pontoon
    rules: *pontoon
    quoted_percent: 0.38  # Michael Shackleford's, as hundredpercentgambling.com quotes it.
  super-fun-21:
    name: Super Fun 21
    rules: *super-fun-21
    penetration: 0.5
    rounds_factor: 3.5
    quoted_percent: 1.16  # phonecasino.org. Earlier sources give 0.77 and 0.94.
