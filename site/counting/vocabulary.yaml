# The rule file adds the names of the count systems to this, as `system`.
uses: [blackjack]

lists:
  TRUE: tc|count|licznik*|liczniku
  IS: of|is|at|=|:|was|wynosi|jest|równ*

names:
  counting: >-
    card count*, count|counting cards, counter|counters, counting, liczeni* kart?, licz|liczyć|liczę|licząc* kart*,
    count N decks|deck, liczący*, opłaca się liczyć, warto liczyć

anchors:
  count: >-
    true? TRUE rzeczywist*? IS? N, true IS? N, prawdziw*|rzeczywist* licznik* IS? N
  running_count: running count IS? N, rc IS? N, licznik* bieżąc* IS? N
  index: >-
    index|indexes|indices|indeks*, deviation|deviations, odstępstw*, true count, tc, licznik* rzeczywist*?,
    what|which|jakiego|jakim true? TRUE, how high count
  index_list: illustrious 18, i 18, fab 4, index card|chart|plays, karta indeksów

concepts:
  # In the words of `oddsbook count`, that number is no count.
  decks: count N decks|deck
  system=hi-lo: hilo, high low, hi low
  system=ko: knock out, knockout
  system=omega-2: omega 2?
  system=hi-opt-1: hi opt 1
  system=hi-opt-2: hi opt 2
  systems: system|systems|systemy|systemu|systemów
  spread: >-
    spread*|rozpiętoś* of|from|od? 1 -|–|to|do|: N, 1 -|–|to|do|: N bet? spread|ramp|rozpiętoś*,
    1 -|– N
  penetration: >-
    N % pen|penetration|dealt|penetrac*, pen|penetration|penetrac* of? N %
  units: N unit|units|jednost*
  ruin: >-
    ruin*, go|going broke, bankrupt*, bankruc*, zbankrut*, spłuk*, bust out, run|running out, lose|losing it? all|everything,
    przegr*|strac* wszystk*|cał*, skończą mi? się? pieniądze, money last, wystarczy mi?
  ruin_term: risk of ruin, ror, ryzyk* bankructwa|ruiny
  bankroll: bankroll*, br, kapitał*, budżet*, how much money, ile pieniędzy|kasy
  break_even: >-
    break even, breakeven, turn|turns|go|goes positive, player ahead, have|get|gain the|an edge|advantage,
    favour*|favor*, raise|increase my|the? bet*, mam przewagę, podnieść|podnosić|zwiększyć stawk*
  flat: flat*, płask*, stał* stawk*
  score: score
  kelly: kryterium? kelly*

hints:
  pays_off: opłaca się liczyć, warto liczyć
  unit: unit|units|jednostk*
  earn: earn*|profit*|make, win rate, zarob*|zarabia*|zysk*
  trip: trip|weekend|session|wyjazd*|sesj*|risk|ryzyk*
  spreading: spread*|ramp*|rozpiętoś*
