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
    N of a kind, N alike|matching|identical, N of? the same, N tak* sam*, N jednakow*|identyczn*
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
  # The tables are of one turn.
  whole_game: in|per|during a|1|the? whole|entire|full|single? game, cał* grze|partii, w|na partii|partię
  scoring: score|scoring|scores|bonus|points|box|upper, punkt*|premi*
  keep: keep*|hold*|reroll*|zostaw*|zatrzym*|przerzu*|trzyma*|odłoż*

hints:
  other_games: monopol*|eurobiznes*|jail|więzieni*
  aim: go|going|try|trying|aim* for, chase|chasing|complete|completing|fill*|all|both|least|dorzuc*|cel*|oczek
