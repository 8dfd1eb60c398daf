# The rule file adds the names of the bets to this, as `bet`.
uses: [blackjack]

name_parts: ["+|plus", "pair|pairs", "the?"]

names:
  side_bets: side bet*, sidebet*, zakład* boczn*|poboczn*|dodatkow*, boczn*|dodatkow* zakład*

concepts:
  bet=21-plus-3: 21 +3
  # Alone, those words are also the rule by which a dealer's 22 pushes.
  bet=push-22: push 22 side? bet|wager, zakład* boczn*? push 22
  bet=super-match: blackjack? switch super match, super match in|at|w blackjack? switch
  bet=over-13: over under 13
  bet=under-13: over under 13
  spanish_decks: N spanish deck*, N hiszpańsk* tali*
  # The bet's page has the chance of each of its hands.
  outcome: flush*, straight*, trips, 3|4 of a kind, quads, jackpot, top prize|payout, strit*, kolor|koloru, główn* wygran*
  countable: >-
    countable|beatable, card? count|counts|counting|counted|counter cards?, true count, tc, trigger,
    liczy*|liczeni*|liczą*|licznik* kart*|rzeczywist*?
  hi_lo: hilo, hi|high lo|low

hints:
  hit_rate: how often, hit rate|frequency, hit|hits|hitting, jak często, wchodzi, trafi*
  pay_table: paytable, pay table, flat, tabel* wypłat
  lowest: lowest|cheapest|smallest|least bad, najniższ*|najmniejsz*|najtańsz*
  highest: highest|biggest, najwyższ*|największ*
  verdict: sucker|scam|trap|rip|naciąg*
