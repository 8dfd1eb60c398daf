# The rule file adds the names of its goals to this, as `goal`.
lists:
  ROLLS: roll|rolls|reroll|rerolls|throw|throws|rzut*|rzucie|przerzut*

names:
  game: >-
    yahtzee*|yatzy|yahtzy|yatzee|yahtze|yahzee|kniffel|generał*, grze|gra|gry|gram|gramy|grając w kości,
    w kościach|kości

anchors:
  goal=yahtzee: poker* w kości|kościach

concepts:
  goal=yahtzee: yahtzees|yahtze|yahzee|kniffel
  goal=small-straight: sm|short|low straight, mał* strit*|street
  goal=large-straight: lg|long|high straight, duż* strit*|street
  goal=full-house: fullhouse, ful|fula|fulla|fulem
  goal=pair: parę|pary
  alike: >-
    N of a kind, N alike|matching|identical, N of? the same, N tak* sam*, at least N dice match*, N jednakow*|identyczn*
  all_alike: >-
    all the? same, all match*|alike|identical|equal, same number*|face|value, matching, wszystk* tak* sam*,
    tak*|ta|tę|to|te sam*, tyle samo, jednakow*|identyczn*
  whole=2: doubles, double, dublet*|dubel|dubla
  double: double
  whole=3: triple|triples|trips|triplet*
  left: >-
    N more|extra? ROLLS left|remaining|to go?, N more ROLLS, N reroll|rerolls|przerzut*,
    zosta* mi? jeszcze? N ROLLS, jeszcze N ROLLS, N ROLLS do końca
  left=1: >-
    last|final|ostatni* ROLLS, after|po the|my? second|drugim ROLLS, zosta* mi? ROLLS, second|drugi ROLLS
  throws=1: no|without|bez any? reroll*|przerzu*, out of the cup
  left=2: after|po the|my? first|pierwszym ROLLS
  turn: >-
    full|whole|entire|1|single? turn, full|whole|entire|1 yahtzee* turn, with rerolls|rerolling|holds|holding, z przerzut*,
    w|na jednej|całej? turze|turę|kolejce|kolejkę
  from_jail: get|getting out of jail|prison, leave|escape jail|prison, wyjś*|wyjd* z więzieni*
  left=0: >-
    no|0 more? ROLLS left|remaining, out of ROLLS, after|po the|my? third|3|trzecim|last|ostatnim rd? ROLLS,
    third|trzeci ROLLS, nie mam już? ROLLS, brak|koniec ROLLS
  whole_game: >-
    in|per|during a|1|the? whole|entire|full|single? game, cał* grze|partii|grę|partię, w|na partii|partię,
    w jednej grze|partii, podczas|w trakcie|ciągu? jednej? gry|partii
  scoring: >-
    score|scoring|scores|scored|point|points|box|boxes|categor*|scratch*, where do? i? to? put|write,
    punkt*|pkt|wynik*|rubryk*|kategori*|wpis*|zapis*|skreśl*
  upper_bonus: >-
    upper|top section|bonus, upper|top section bonus, upper, the bonus, 35 point bonus, premi*|bonus* za|w|na gór* sekcj*|częś*|tabel*?,
    górn* premi*, na premię|bonus
  bonus: bonus*|premi*
  upper: >-
    upper|top section? subtotal|total|score|sum? is|of|at? N, N points? in|on the? upper|top section?, N up top, subtotal is|of? N,
    N punkt*|pkt? w|na|u górnej|górze|góry sekcji|części?, na|u górze|góry mam? N punkt*|pkt?,
    w górnej sekcji|części mam? N punkt*|pkt?
  card=forced-joker: forced joker*, official rules, wymuszon*|przymusow* joker*|dżoker*, oficjaln* zasad*
  card=free-joker: free choice? joker*, dowoln*|woln* joker*|dżoker*
  card=no-joker: >-
    no|without|bez the|any? joker*|dżoker* rule|rules?, no|without|bez joker*|dżoker* or|and|i|ani extra? yahtzee? bonus*|premii
  card=yatzy: yatzy, scandinavian|nordic|swedish|skandynawsk* yatzy|rules|zasad*?
  last_turn: last|final|ostatni* turn|round|tur*|kolej*|rund*
  scratch: scratch*|skreśl*, cross* out|off
  joker: forced|free|wymuszon*|dowoln*? joker*|dżoker*
  keep: keep*|hold*|reroll*|zostaw*|zatrzym*|przerzu*|trzyma*|odłoż*

hints:
  other_games: monopol*|eurobiznes*|jail|więzieni*
  aim: go|going|try|trying|aim* for, chase|chasing|complete|completing|fill*|all|both|least|dorzuc*|cel*|oczek
  open: open|only|left|remain*|empty|available|woln*|tylko|został*|puste
  only: only|tylko
  filled: filled|used|taken|gone|already|zajęt*|wypełnion*|wykorzystan*|zapisan*|skreślon*
  having: have|got|rolled|table|mam|mając|wyszł*|wypadł*
  good: good|bad|decent|high|dobr*|słab*|dużo|wysok*
  strategy: strateg*|tips|takty*
  card_words: card|sheet|section|final|total|perfect*|optimal*|reach*|break*|opening|kart*|końcow*|zdob*|osiągn*|idealn*|uzysk*
