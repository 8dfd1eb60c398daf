# The rule file adds its names to this, as `house_rule` and `policy`.
lists:
  TOKENS: token|tokens|piece|pieces|pawn|pawns|counter|counters|men|pion*
  CAPTURE: captur*|knock*|bump*|bici*|bić|zbi*|bije*|biją
  FRONT: front|leading|lead|furthest|farthest|foremost|najdalsz*|wysunięt*|prowadząc*

names:
  game: ludo, chińczyk*, mensch ärgere|argere|aergere dich nicht, człowieku nie irytuj się

concepts:
  house_rule=one-try: >-
    only? 1 try|attempt for|at|to? get|roll? a? 6?, no|without 3 tries|attempts, tylko? 1 prób* na? szóstk*?,
    bez 3 prób|rzutów
  house_rule=one-enters: >-
    a? 1 or|and a? 6, a? 6 or|and a? 1, ones also enter, jedynk* lub|albo|i|czy szóstk*, szóstk* lub|albo|i|czy jedynk*,
    też|także|również na jedynk*, na jedynk* też|także|również, 1 lub|albo 6
  house_rule=one-out: >-
    1 TOKENS already|start*|begin* already? out|on, start*|begin* with 1 TOKENS already? out|on,
    1 TOKENS od razu|początku, 1 TOKENS już? na starcie|planszy
  house_rule=must-capture: >-
    must|forced|compulsory|mandatory|obligatory to? CAPTURE, have to CAPTURE, CAPTURE is|are compulsory|mandatory|forced,
    obowiąz*|przymus*|trzeba|musi* CAPTURE, CAPTURE jest? obowiąz*|przymus*
  house_rule=blockades: blockade*|blocks|barrier*, blokad*|zapor*
  house_rule=safe-starts: safe start*? square*|space*|spot*, bezpieczn* pol* startow*?, pol* bezpieczn*|ochronn*
  house_rule=inexact-home: >-
    no|without an? exact roll|throw|number, dont|not need an? exact roll|throw|number, overshoot*, inexact*,
    bez dokładn* rzut*|trafi*|liczb*, nie trzeba dokładn* rzut*?
  house_rule=no-jumping: no|without|cant|cannot jump*, bez|zakaz* przeskak*, nie wolno|można przeskak*
  house_rule=three-tokens: 3 TOKENS
  house_rule=two-tokens: 2 TOKENS
  house_rule=schmidt: schmidt*, german rules, niemieck* zasad*, zasad* niemieck*
  policy=random: random*, losow*, na chybił trafił, byle jak
  policy=leader: FRONT TOKENS?, leader, 1 TOKENS at a time, jednym TOKENS, pierwszym TOKENS
  policy=trailer: back|last|rear*|ostatni* TOKENS
  policy=capture: CAPTURE
  seat=1: >-
    go|goes|going|move|moves|moving|play|plays|playing|start|starts|starting|roll|rolls first,
    first|starting player|mover|seat, 1 st player, player 1, who|that starts|begins, turn order,
    zaczyn*, rozpoczyn*, pierwsz* gracz*, kolejnoś*, jako? pierwszy
  seat=2: go|goes|going|play|playing second, second player|seat, drugi* gracz*, jako drugi
  seat=3: go|goes|going third, third player|seat, trzeci* gracz*, jako trzeci*
  seat=4: go|goes|going fourth, fourth player|seat, czwart* gracz*, jako czwart*
  seat=last: go|goes|going last, last player|seat, ostatni* gracz*, jako|rusza*|gram|zaczynam ostatni*
  players=2: 1 v|vs 1
  entering: enter|entering, get|getting a? TOKENS? out, wyjś*|wyjd*|wyprowadz*
  shorter: >-
    faster|quicker|shorter|shorten*|speed*|shortest|quickest|fastest,
    skróc*|skrac*|przyspiesz*|krócej|krótsz*|szybciej|najszybciej
  strategy: >-
    strateg*|tactic*|tips|skill*|luck|choos*|choice*|decision*|taktyk*|umiejętnoś*|szczęści*|wybór|wybor*|decyzj*,
    how to win, jak wygrać|wygrywać, którym TOKENS, which TOKENS

hints:
  turns: turn|turns|rounds|round|minutes|tur|tury|rund*|kolejk*|kolejek|minut*
  longer: longer|lengthen*|slow*|drag*, wydłuż*|przedłuż*|dłużej|dłuższ*
  fair: fair|unfair, sprawiedliw*|uczciw*
  about: >-
    TOKENS, house|rule|rules|board|home|last|lasts|finish*|long|advantage|edge|matter*|better|most|move|moving|each,
    zasad*|reguł*|domow*|dom*|plansz*|parti*|przewag*|znaczeni*|najbardziej|lepiej|rusza*|ruch*|skończy*
