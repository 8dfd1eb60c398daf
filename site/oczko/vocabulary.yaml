lists:
  BANKER: banker|bankers|bank|dealer|bankier*|banku|krupier*|rozdając*
  TIE: tie|ties|remis*
  ACES: aces|asy|asów
  PICTURES: pictures|picture|figur*

names:
  # Alone, "oczka" is more often a die's pips, or the points of a hand.
  game: oczko|oczku, w|do|zasady|reguły|strategi*|tabel* oczka, polish 21

anchors:
  persian: persk* oczk*|oko|oka

concepts:
  deck: N card|cards|kart* deck|pack|tali*?, deck|pack|tali* of|z? N card|cards|kart*?
  deck=52: full|whole deck|pack, pełn*|cał* tali*
  deck=24: od dziewiąt*|9
  deck=32: od siódem*
  deck=36: od szóst*
  banker_stands: BANKER stands|stops|sticks|pasuj*|staje|stoi już|dopiero? on|at|from|od|na|przy N
  ties=banker: BANKER wins|wygrywa TIE, TIE go|goes? to|dla|wygrywa the? BANKER
  ties=player: player|gracz wins|wygrywa TIE, TIE go|goes? to|dla|wygrywa the? player|gracz*
  ties=push: >-
    TIE is|are? a? push|pushes|returned, TIE to? zwrot stawki?, ze? zwrot* stawki? przy TIE,
    TIE stawka wraca|zwracana do? gracza?, TIE zwraca|oddaje stawkę, TIE return|returns the? stake
  two_aces=win: 2 ACES win|wins|wygrywa*
  two_aces=21: 2 ACES count|counts|liczą|to się? as|jako|za? 21
  two_aces=bust: 2 ACES is|are|to? a? bust|lose|fura|przegrywa*, 2 ACES is|are|to 22 COMMA? czyli|so? a? bust|fura?
  five_pictures=yes: 5 PICTURES win|wins|wygrywa*
  five_pictures=no: no|without|bez the|zasady? 5 PICTURES
  player_21=compared: 21 nie wygrywa od razu, 21 doesnt win at once, 21 does not win at once
  player_21=wins: 21 wygrywa od razu, 21 od razu wygrywa, 21 wins at once
  card=A: ace, asa|asem
  card=K: king|k, król|króla|królem
  card=Q: queen|q, dama|damę|damą
  card=J: jack|j, walet|waleta|waletem|jopek|jopka
  cards=A: ACES
  cards=K: kings, króle|króli
  cards=Q: queens, damy
  cards=J: jacks, walety|waletów
  tie: TIE
  # No question takes these, so they stop an answer.
  pictures: PICTURES, face card*
  action: >-
    hit|hitting|draw|drawing|twist|stand|standing|stay|stick|stop|stopping, take another|a card, another card,
    dobier*|dobra*|dobior*|dociąg*|ciągn*, brać kartę?, pas|pasow*|pasuj*|spasow*|stać|stanąć|zostać
  bust: bust*, go|going over 21?, fura|furę|fury, przekrocz*|przebi* 21
  banker: BANKER
  edge: >-
    advantage|edge, house edge, better off|odds|chance*, większ*|lepsz* szans*, przewag* kasyna?, be|being|hold|holding the? BANKER, być|trzymać BANKER,
    BANKER is? worth, wart* jest? bank, ile średnio? traci|zarabia|zyskuje gracz|BANKER

hints:
  ace: as|a
  letter=Q: d
  letter=J: w
  chart: chart|strategy, strategi*|takty*|tabel*
  fair: fair|unfair, uczciw*|sprawiedliw*
  fairest: fairest|fairer, najuczciw*|najsprawiedliw*|uczciwsz*|sprawiedliwsz*
  rules: rule|rules|zasad*|reguł*
  which: which|what|jakie|jakich|które|których
  make: make|zrobić|żeby|aby
  how_to: how to play, jak się? gra|grać
  worth: worth|value|values|count|counts, wart|warta|warte|wartoś*|liczy
  points: points|punkt*|pkt|oczek|oczka
  other: he|she|his|her|opponent*|przeciwnik*|rywal*|ma|has
  about: card|cards|hand|total|pack|deck|round|first|dealt|risk|pada|zdarza, kart*|tali*|ręk*|ręce|sum*|gracz*|rozdani*|ryzyk*
