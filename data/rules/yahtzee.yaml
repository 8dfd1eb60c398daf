# yaml-language-server: $schema=../schemas/yahtzee.json
format: 1

dice: 5   # A turn of Yahtzee.
rolls: 3

pools: {most_dice: 10, sides: [4, 6, 8, 10, 12, 20], most_tries: 5}

goals:  # Each is met by dice that hold at least this, whatever else they show.
  pair: {alike: 2, name: Pair, name_pl: Para}
  two-pairs: {alike: [2, 2], name: Two pairs, name_pl: Dwie pary}
  three-or-more-alike: {alike: 3, name: Three of a kind, name_pl: Trójka}
  four-or-more-alike: {alike: 4, name: Four of a kind, name_pl: Kareta}
  full-house: {alike: [3, 2], name: Full house, name_pl: Ful, also: full}
  small-straight: {run: 4, name: Small straight, name_pl: Mały strit, also: [straight, strit]}
  large-straight: {run: 5, name: Large straight, name_pl: Duży strit, also: [straight, strit, big straight]}
  yahtzee: {alike: 5, name: Yahtzee, name_pl: Generał, also: [yatzy, yahtzy, yatzee]}
  three-pairs: {alike: [2, 2, 2], name: Three pairs, name_pl: Trzy pary}
  straight-of-six: {run: 6, name: Straight of six, name_pl: Strit z sześciu}
  six-or-more-alike: {alike: 6, name: Six of a kind, name_pl: Sześć jednakowych}
  seven-or-more-alike: {alike: 7, name: Seven of a kind, name_pl: Siedem jednakowych}
  eight-or-more-alike: {alike: 8, name: Eight of a kind, name_pl: Osiem jednakowych}
  nine-or-more-alike: {alike: 9, name: Nine of a kind, name_pl: Dziewięć jednakowych}
  ten-or-more-alike: {alike: 10, name: Ten of a kind, name_pl: Dziesięć jednakowych}
  three-sixes: {alike: 3, face: 6, name: Three sixes, name_pl: Trzy szóstki}
  four-sixes: {alike: 4, face: 6, name: Four sixes, name_pl: Cztery szóstki}
  five-sixes: {alike: 5, face: 6, name: Five sixes, name_pl: Pięć szóstek}

cards:  # Each is solved for the best mean score. The first is the usual one.
  forced-joker:
    name: Yahtzee, official rules
    name_pl: Generał, zasady oficjalne
    upper_bonus: {at: 63, points: 35}
    yahtzee_bonus: 100
    joker: forced
    boxes: &yahtzee  # The next two cards use the same ones.
      ones: {face: 1, name: Ones, name_pl: Jedynki}
      twos: {face: 2, name: Twos, name_pl: Dwójki}
      threes: {face: 3, name: Threes, name_pl: Trójki}
      fours: {face: 4, name: Fours, name_pl: Czwórki}
      fives: {face: 5, name: Fives, name_pl: Piątki}
      sixes: {face: 6, name: Sixes, name_pl: Szóstki}
      three_of_a_kind: {alike: 3, points: sum, name: Three of a kind, name_pl: Trzy jednakowe}
      four_of_a_kind: {alike: 4, points: sum, name: Four of a kind, name_pl: Kareta}
      full_house: {alike: [3, 2], points: 25, name: Full house, name_pl: Ful}
      small_straight: {run: 4, points: 30, name: Small straight, name_pl: Mały strit}
      large_straight: {run: 5, points: 40, name: Large straight, name_pl: Duży strit}
      yahtzee: {alike: 5, points: 50, name: Yahtzee, name_pl: Generał}
      chance: {points: sum, name: Chance, name_pl: Szansa}
  free-joker:
    name: Yahtzee, free joker
    name_pl: Generał, joker wszędzie
    upper_bonus: {at: 63, points: 35}
    yahtzee_bonus: 100
    joker: free
    boxes: *yahtzee
  no-joker:
    name: Yahtzee, no joker or extra bonus
    name_pl: Generał, bez jokera i dodatkowych premii
    upper_bonus: {at: 63, points: 35}
    boxes: *yahtzee
  yatzy:
    name: Yatzy, Scandinavian rules
    name_pl: Yatzy, zasady skandynawskie
    upper_bonus: {at: 63, points: 50}
    boxes:
      ones: {face: 1, name: Ones, name_pl: Jedynki}
      twos: {face: 2, name: Twos, name_pl: Dwójki}
      threes: {face: 3, name: Threes, name_pl: Trójki}
      fours: {face: 4, name: Fours, name_pl: Czwórki}
      fives: {face: 5, name: Fives, name_pl: Piątki}
      sixes: {face: 6, name: Sixes, name_pl: Szóstki}
      one_pair: {alike: 2, points: matched, name: One pair, name_pl: Para}
      two_pairs: {alike: [2, 2], points: matched, name: Two pairs, name_pl: Dwie pary}
      three_of_a_kind: {alike: 3, points: matched, name: Three of a kind, name_pl: Trzy jednakowe}
      four_of_a_kind: {alike: 4, points: matched, name: Four of a kind, name_pl: Kareta}
      small_straight: {faces: [1, 2, 3, 4, 5], points: 15, name: Small straight, name_pl: Mały strit}
      large_straight: {faces: [2, 3, 4, 5, 6], points: 20, name: Large straight, name_pl: Duży strit}
      full_house: {alike: [3, 2], points: sum, name: Full house, name_pl: Ful}
      chance: {points: sum, name: Chance, name_pl: Szansa}
      yatzy: {alike: 5, points: 50, name: Yatzy, name_pl: Yatzy}
