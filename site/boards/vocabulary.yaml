# The rule files add their names to this: `board`, `square`, `group`, `ruleset`, `house_rule`,
# `policy`, `race_rules` and `race_square`.
assumes: {en: board=monopoly, pl: board=eurobiznes}

name_parts:
  - avenue|ave|av?
  - street|st?
  - road|rd?
  - place|pl?
  - gardens?
  - square|sq?
  - the?
  - .?
  - ulica|ulicy|ulicę|ul?
  - linie|linii|linia|koleje|kolej?
  - kolejowe|kolejowych?
  - atomowa|atomowej?
  - islington?
  - railroad|railway|rr|station?
  - dworzec|dworcu|dworca
  - "&|and|n?"

lists:
  MOST: most|commonly|frequently
  PARKING: parking*
  JAIL: jail|prison|więzieni*|pace|pacę
  CASH: money|cash|jackpot|pot|pool|taxes|fines|bonus|pieniądz*|pieniędz*|kasa|kasę|kasy|pul*|podatk*
  TRADE: trading|trades|trade|handl*|handel|wymian*|zamian*

anchors:
  board=monopoly: monopol*
  board=eurobiznes: eurobiznes*|eurobusiness*, euro biznes*|business
  board=chutes-and-ladders: >-
    snakes|chutes|shoots and|&|n|+? ladders|ladder|laders, chutes, węż* i drabin*, drabin* i węż*, wężach
  board=goose: >-
    game of? the? goose, goose, ganzenbord, gęś|gęsi|gęsią|gąska|gąskę|gąsce|gąski

concepts:
  group=eurobiznes/west-germany: germany, niemc*|niemiec
  group=eurobiznes/italy: włoszech
  group=monopoly/dark-blue: navy, ciemnoniebiesk*
  group=monopoly/light-blue: jasnoniebiesk*
  group=monopoly/pink: magenta
  kind=railway: railroads|railways|railroad|railway|stations|trains, koleje|kolei|dworce|dworców, linie kolejowe
  kind=utility: utilities|utility
  groups: >-
    colour*|color*, set|sets, group|groups, country|countries, monopolies, kolor*, państw*, kraj*,
    komplet*, dzielnic*, grup*
  streets: propert*, street|streets, city|cities, ulic*, miast*, nieruchomoś*
  busiest: >-
    most|commonly|frequently often|commonly|frequently? landed|visited|common|popular|frequent|hit|likely,
    most often, the most, busiest, hottest, najczęś*|najczęst*
  quietest: least often|commonly|frequently? landed|visited|common|popular|likely?, rarest, najrzadz*
  houses: N house|houses|dom|domy|domki|domków|domów|domami|domkami|domach|domkach|domek
  hotel: hotel*
  payback: >-
    payback, pay|pays|paid|paying back|off, pay|pays for itself|themselves, break|breaks even, roi,
    return on investment, recoup*, earn|get it|my|the? money? back, zwraca*|zwróc*|zwrot*
  rent: rent|rents|income|earn*, czynsz*|zarabia*|dochód
  price: price|prices|cost|costs, cena|ceny|koszt*
  trade: trade|trades|swap*|deal|offer*|exchang*, sell*, zamian*|zamieni*|wymian*|wymieni*|sprzeda*|odda*|ofer*
  duel: duel*, pojedyn*
  next_turn: >-
    next|first turn|turns|roll|move, from go|start|jail, następn*|pierwsz* tur*|ruch*|rzu*, ze startu
  # The tables have the chance of each move, and not of a longer stretch of play.
  stretch: lap|laps|okrążeni*, per game, at least once
  seat=1: >-
    go|goes|going|move|moves|moving|play|plays|playing|start|starts|starting|roll|rolls first,
    first|starting player|mover|seat, 1 st player, player 1, who|that starts|begins, turn order,
    zaczyn*, rozpoczyn*, pierwsz* gracz*, kolejnoś*, jako? pierwszy
  seat=2: dont|doesnt|not go|going|start first, doesnt|dont start, go|goes|going|play|playing second, second player|seat, 2 nd player, drugi* gracz*, jako drugi
  seat=3: go|goes|going third, third player|seat, trzeci* gracz*
  seat=4: go|goes|going fourth, fourth player|seat, czwart* gracz*
  seat=last: go|goes|going last, last player|seat, ostatni* gracz*, jako|rusza*|gram|zaczynam ostatni*, ostatni
  # Whose chance is then meant, the words for a seat do not say.
  others_seat: >-
    kid|son|daughter|child|friend|opponent|brother|sister|wife|husband|he|she always? goes|starts|moves|rolls|spins|plays first|second|last,
    syn|córka|dziecko|kolega|przeciwnik|brat|siostra|żona|mąż|on|ona zawsze? zaczyna
  endless: >-
    forever, for ever, never|ever|always|not end*|finish*, endless*, infinite*, nieskończon*, bez końca,
    nigdy? się? nie kończy*|skończy*, kiedyś|zawsze się? skończy*|kończy*
  shorter: >-
    faster|quicker|shorter|shorten*|speed*, skróc*|skrac*|przyspiesz*|krócej|krótsz*
  fewest: fewest|minimum|shortest|quickest|fastest, least number, najmniej*|minimaln*|najkrótsz*|najszybciej
  luck: luck, skill, szczęści*|losow*|umiejętnoś*
  strategy: strateg*|tactic*|tips|taktyk*, how to win, jak wygrać|wygrywać
  house_rules: house rule*, domow* zasad*, zasad* domow*
  house_rule=parking-pot: >-
    free? PARKING CASH, CASH on|in|for|at|under|na|za|z the? free|darmow*|bezpłatn*? PARKING, free parking rule,
    CASH in the middle|centre|center, jackpot
  house_rule=no-trading: >-
    no|without|bez any? TRADE, nobody|noone trades, no 1 trades, we dont|never trade, nikt nie handluje|wymienia
  house_rule=no-auctions: auction*, no|without|bez|skip* auction*|licytac*|aukcj*, licytac*|aukcj*
  house_rule=double-salary: >-
    double salary|money|pay|cash, 400|double for|on landing? on? go, podwójn* premi*|wypłat*|pensj*|kas*
  house_rule=half-cash: half|less the? starting? cash|money, połow*|mniej gotówki|pieniędzy|kasy
  house_rule=double-cash: >-
    more|extra|double|twice the? starting cash|money, więcej gotówki|pieniędzy|kasy, podwójn* gotówk*
  house_rule=timed: time limit, timed, na czas, limit* czasu|rund
  policy=buy-everything: >-
    buy|buying everything|all|every propert*?, kupow*|kupuj*|kupić wszystk*
  policy=mortgage-to-build: mortgag*, zastaw*, hipote*
  policy=three-houses: stop|stopping at 3 houses, housing shortage, poprzesta* na 3 dom*
  policy=stay-in-jail: >-
    stay|staying|sit|sitting|remain*|wait*|camp|camping in JAIL, siedzieć|siedź|siedzeni*|zostać|zostawać w JAIL
  policy=pay-bail: >-
    bail, pay|paying to? get? out|leave of? JAIL?, get out of JAIL, leave JAIL, kaucj*, wykup* się? z JAIL,
    wyjść|wychodzić z JAIL
  policy=never-trade: never trade|trading, refus* to? trade*, nigdy? nie handlować
  ruleset=long-jail: >-
    long jail, roll*|throw*|wait* for a? double*, sit*|stay* in JAIL and? roll*|wait* for a? double*,
    nobody|noone|never pay|pays to leave JAIL, nobody|noone|never pay|pays bail
  ruleset=short-jail: short jail
  overshoot=stay: exact roll|number|landing|finish, land* exactly, dokładn* rzut*, trafić w metę
  overshoot=win: >-
    overshoot*, no|without an? exact roll|number|landing, dont|not need|have an|to? land? exact* roll|number|landing?,
    bez dokładn* rzut*|trafi*, nie trzeba|muszę trafi*|wyrzuc*? dokładn*
  overshoot=bounce: bounc* back?, odbi*|odbij*, cofa*
  meeting=share: >-
    share|shared|sharing the? same? a? square*|space*, square*|space* can? be|are shared, wspóln* pol*,
    stać|stoją|stoi|stanąć na jednym|tym samym? polu
  meeting=swap: swap*|switch*|chang* place*|position*|square*, zamian*|zamieni* się? miejsc*
  meeting=send-back: >-
    send*|sent|knock*|bump* back to? the? start?, zbi*|zbija*, wraca*|odsyła* na start
  longest_hold: >-
    free|freed|released|out|leave of|from? the? well|prison|jail? after N turns|rounds, wyjści*|wychodzi*|wolny się? ze|z? studni|więzienia? po N kolej*|tur*|rund*
  race_rules=maze-37: >-
    maze|labyrinth|42 lead*|send*|go|goes|going? you? back? to 37, labirynt*|42 cofa*|prowadz*|odsyła*? na|do pole|pola? 37
  deadlock: >-
    deadlock*, stalemate*, draw|draws|drawn|tie, stuck|trapped, nobody|noone wins|win, no 1 wins, no winner,
    remis*, pat|patem|pata, zakleszcz*, utkn*, nikt nie wygra*, bez zwycięzcy

hints:
  landing: >-
    land|lands|landing|landed|visit*|hit|stop|stops|stopping|end|ending, staj*|stan*|trafi*|ląd*|wyląd*|odwiedz*|wpad*|włazi*|wchodzi*
  no_hotels: no|without hotel*, bez hotel*
  squares: square|squares|space|spaces|spot|spots|tile|tiles|field|pole|pola|polu|pól|polach
  in_exchange: for|za
  onto: on|onto|na
  buying: >-
    buy|buying|invest*|build*|put|own|owning|house|houses, kup*|inwest*|budow*|stawia*|postawi*|dom|domy|domki|domków
  turns: turn|turns|moves|move|spins|rounds|round|tur|tury|turach|turę|ruch*|rund*|kolejk*|kolejek|kolejce
  longer: longer|lengthen*|slow*|drag*, wydłuż*|przedłuż*|dłużej|dłuższ*
  slowest: most, biggest, hurts|hurt, najbardziej, najwięcej
  adding: add|adds|adding|save|saves, dodaj*|dokłada*|oszczędz*
  jump: chute|snake|ladder, wąż|drabina
  fair: fair|unfair|fairness|balanced, sprawiedliw*|uczciw*
  verdict: >-
    advantage|edge|matter*|help*|better|waste|overrated|useless|good|bad|trash|junk|garbage|underrated|faster|sooner|soonest|fastest|quickest|more,
    przewag*|lepiej|lepsz*|znaczeni*|pomaga|szybciej|najszybciej|sens|dobr*|wtop*|słab*|bezużyteczn*
  paying: pay|paying|płacić|zapłacić|late|early|endgame
  about: >-
    one of the, jedn* z, go|goes|going past|over, board|rule|rules|edition|version|uk|us|british|last|lasts|finish*|long|hours|minutes|reach|whole|full|complete,
    plansz*|zasad*|wersj*|edycj*|skończy*|ukończ*|met|mety|metę|dojś*|godzin*|cał*|sam*|pion*|token|opponent
