# The concepts that are named after house rules are also what `oddsbook edge` reads.
listens: [number, face]

lists:
  BJ: blackjack*|bj|blekdżek*
  DEALER: dealer|dealers|croupier|krupier*|rozdając*|bank|house
  "NO": no|without|cant|cannot|neither|nor|bez|brak|zakaz|ani
  NOT: not|doesnt|dont|wont|cant|cannot|isnt|arent|never|nie
  BARRED: allowed|permitted|offered|available|possible|dozwolon*|dostępn*|wolno|można
  DOUBLE: double|dbl|dubble|doubles|doubling|podwoj*|podwaj*|podwój|dublow*|dubl|dubla|dublu|dublem|dabl*
  SPLIT: split|splits|splitting|splitu|splicie|splitem|splitow*|rozdziel*|podzia*|podziel*|dziel*
  RESPLIT: resplit*|respl*
  SURRENDER: surrender*|podda*|kapitul*|rezygnac*
  HITS: hits|hitting|draws|drawing|dobiera|dobierający*|ciągnie|bierze
  STANDS: stands|standing|stays|sticks|stops|pasuje|stoi|staje|zostaje
  SOFT: soft|miękk*
  ACES: ace|aces|asy|asów|asach|asa
  DECKS: deck|decks|pack|packs|tali*
  PAYS: pay|pays|paying|paid|payout|payouts|płac*|płatn*|wypłac*|wypłat*
  TO: to|:|do|/
  ANY: any|anything|dowoln*|każd*|wszystk*

names:
  blackjack: BJ, black jack*
  dealt_blackjack: >-
    of|for|na a? BJ, get|gets|getting|dealt|hit|hitting|draw|drawing|having|has|have a? BJ,
    dosta*|trafi*|wypad*|otrzyma*|ma|mieć BJ, of|get|getting|dealt a pontoon, dosta*|trafi* pontoona
  shuffler: csm, continuous shuffl* machine?, shuffl* machine*, tasowark*, maszyn* tasując*
  dealer: dealer|dealers|croupier|krupier*|rozdając*|diler*, house has|shows, is the dealers, ma krupier, up card, upcard

anchors:
  natural: >-
    natural|naturals|naturaln* BJ|21, 21 on|with|in|from the? first? 2 cards, 21 z dwóch kart,
    BJ z ręki|rozdania, snapper*
  insurance: insur*, even money, ubezpiecz*, asekurac*

concepts:
  decks: "N ordinary|standard|normal|full? d|DECKS, N DECKS shoe, DECKS : N"
  decks=1: single DECKS, a? fresh|standard|normal? 52 card deck, a deck of 52 cards?, pojedyncz* tali*
  decks=2: double deck*, dd
  decks=inf: >-
    infinite|inf|infd|unlimited|nieskończ* d|DECKS|shoe?, nieskończ* wiel*|liczb* tali*,
    infinite number of decks
  soft_17=hit: >-
    h 17, DEALER? HITS on|na|przy|do? a? SOFT 17, DEALER must|to|can? hit|draw on? a? SOFT 17,
    hit on? a? SOFT 17, DEALER HITS on? 17, NOT stand|stay|STANDS on|na|przy? a? SOFT 17
  soft_17=stand: >-
    s 17, DEALER? STANDS on|na|przy? a|all|any|every|każd*|wszystkich? SOFT? 17,
    DEALER must|to? stand|stay on? a|all? SOFT? 17, stand on all 17, stand on? a? SOFT 17,
    NOT hit|draw|HITS on|na|przy|do? a? SOFT 17
  # The same words, where the 17 is the player's.
  own_17: NOT? hit|stand|hitting|standing on? a? SOFT 17
  double_on=any: >-
    doa, da 2, DOUBLE down? on|na? ANY, DOUBLE down? on|na? ANY first? 2 cards|kart*?
  double_on=8-11: d8, d8 to 11, d8-11, DOUBLE? down? only|tylko? on|na? 8 -|–|to|do 11 only?
  double_on=9-11: >-
    d9, d9 to 11, d9-11, DOUBLE? down? można? only|tylko? on|na|od? 9 -|–|to|do|through 11 only?,
    DOUBLE down? only|tylko? on|na? 9 COMMA|/? 10 COMMA|/? and|or|i|lub? 11 only?
  double_on=9-11-soft: >-
    d9 to 11 soft, d9-11 soft, DOUBLE? down? only|tylko? on|na? hard? 9 -|–|to|do 11 and|or|plus|i|oraz|+? SOFT 19 -|–|to|do|and|or|i 20
  double_on=10-11: >-
    d10, d10 to 11, d10-11, DOUBLE? down? można? only|tylko? on|na? 10 -|–|to|do 11 only?,
    DOUBLE down? można? only|tylko? on|na? 10 and|or|i|lub|/|& 11 only?, DOUBLE down? only|tylko on|na? 10 COMMA? 11
  double_on=11: d11, DOUBLE down? on? 11 only, DOUBLE down? only|tylko on|na? 11
  double_on=none: >-
    nodouble, NO DOUBLE down?, can not DOUBLE down?, NOT allow|allowed to? DOUBLE down?,
    DOUBLE down? is? NOT BARRED, nie BARRED|mogę DOUBLE
  double_after_split=false: >-
    ndas|nodas, NO das, das is? NOT BARRED, SPLIT but NO|not DOUBLE down? after|afterwards, NO DOUBLE down? after|po a? SPLIT,
    DOUBLE down? after|po a? SPLIT is? NOT BARRED, NOT allow|allowed|offer|have? das, can not DOUBLE down? after a? SPLIT,
    NOT allow|allowed|let you|me? to? DOUBLE down? after a? SPLIT, nie BARRED|mogę DOUBLE po SPLIT,
    DOUBLE po SPLIT niedozwolon*|zabronion*
  double_after_split=true: das, DOUBLE down? after|po a? SPLIT
  split_hands: >-
    sp|spl N, SPLIT|RESPLIT up? to|do N hands|rąk|ręce, RESPLIT up? to|do N, split up? to N,
    max|maximum|maksymalnie N hands|ręce
  split_hands=1: NO SPLIT, SPLIT is? NOT BARRED, NOT allow|allowed to? SPLIT, can not SPLIT, nie BARRED|mogę SPLIT
  split_hands=2: >-
    NO RESPLIT, NO re SPLIT, SPLIT only|just|tylko? once|raz only?, SPLIT only|tylko? 1 time|raz,
    only|tylko 1 SPLIT, 1 split only, bez ponown* SPLIT, tylko raz SPLIT
  split_hands=3: SPLIT up? to? twice, SPLIT up? to|do? 2 times|razy
  split_hands=4: SPLIT up? to|do? 3 times|razy
  resplit_aces=false: >-
    nrsa|norsa, NO rsa, NO RESPLIT of? ACES, NO re SPLIT ACES, bez ponown* SPLIT ACES, rsa is? NOT BARRED,
    RESPLIT of? ACES is? NOT BARRED
  resplit_aces=true: rsa, RESPLIT of? ACES, re SPLIT ACES, ponown* SPLIT ACES, split aces again
  hit_split_aces=false: nhsa|nohsa, NO hsa, NO hit|hitting|drawing to? split aces, NO hit them, 1 card on|to split aces
  hit_split_aces=true: hsa, hit|hitting|draw to? split aces, dobier* do|po SPLIT ACES
  hole_card=none: >-
    enhc|nhc, NO hole card?, NO peek*, DEALER? doesnt peek, DEALER? does not peek, european|europe,
    europejsk*, bez zakrytej karty, bez karty zakrytej, DEALER? nie sprawdza, DEALER? nie ma|bierze|dostaje zakrytej karty,
    DEALER? NOT take|get|have|deal|draw a? hole card, NOT check for BJ
  hole_card=peek-ace: peekace, peek* only? under|on? an? ACES only?
  hole_card=peek: DEALER? peek|peeks, obo, american, amerykańsk*
  hole_card=exposed: >-
    exposed, both of? the? DEALER? cards are? dealt? face? up|showing|visible, obie karty DEALER? odkryte
  hole_card=hidden: >-
    hidden, both of? the? DEALER? cards are? dealt? face down, both of? the? DEALER? cards are? hidden, obie karty DEALER? zakryte
  surrender_any_time=true: >-
    anytime, SURRENDER się? at|w any|każdej|dowolnej|dowolnym time|chwili|momencie, SURRENDER anytime,
    SURRENDER on|with any number of cards, SURRENDER after hitting|hit
  surrender=none: >-
    ns, NO ls, NO late|early? SURRENDER, SURRENDER is? NOT BARRED,
    nie BARRED|ma|mogę się? SURRENDER, NOT allow|allowed|offer|have to? SURRENDER, can not SURRENDER, bez możliwości SURRENDER
  surrender=early-vs-ten: es 10, early|wczesn* SURRENDER against|vs|na|przeciw a? 10 only?
  surrender=early: es, early|wczesn* SURRENDER
  surrender=late: >-
    ls, late|późn*? SURRENDER, give|giving up, give|giving up half, forfeit*, fold|folding, half my|your|the? bet back,
    oddać|odda* połow*, zrezygn*, wycofa* się
  payout: N :|to|do N, BJ? PAYS N TO N, BJ|natural|naturals is|are? PAYS N TO N
  payout=3:2: 3 / 2
  payout=6:5: 6 / 5, 6 - 5
  payout=7:5: 7 / 5
  payout=1:1: BJ? PAYS even money, even money BJ
  charlie: charlie N, N card|cards|kart* charlie, charlie na N kart*
  charlie_pays: cpays N to N, charlie|trick|tricks PAYS N TO N
  # Its cards, and then its payout.
  paying_charlie: >-
    charlie N PAYS? N TO N, N card|cards|kart* charlie PAYS? N TO N, charlie na N kart* PAYS N TO N
  dealer_charlie=false: NO DEALER 5? card? trick*|charlie, bez charlie dla? krupiera
  dealer_charlie=true: dealercharlie, DEALER 5? card? trick*|charlie, charlie dla? krupiera
  charlie_undoubled=true: undoubled, NO charlie after|po a? DOUBLE
  charlie_beats_natural=true: >-
    beatsbj, charlie? that|which? beats|wins against? a|the? DEALER? BJ|natural, charlie? bije|wygrywa z? BJ krupiera?
  stand_from: min N, must hit|twist under|below N, stand|stick only from|on N or? more?, pas* dopiero? od N
  stand_from=0: stand|stick on anything, stand|stick on any total, pas* na dowolnej sumie
  draw_after_double=false: NO hit|hitting|draw|drawing|twist|dobierania after|po a? DOUBLE|buying
  draw_after_double=true: dad, hit|hitting|draw|drawing|twist|dobier* after|po a? DOUBLE|buying
  split_naturals=false: NO BJ|pontoon after|po a? SPLIT
  split_naturals=true: splitbj, BJ|pontoon counts? after|po a? SPLIT
  # No question takes these, so they stop an answer. Each maker of online games has its own rules.
  trick: 5? card? trick|tricks
  maker: microgaming|playtech|netent|betsoft|rtg, realtime gaming
  double_any_cards=true: >-
    dac, DOUBLE down? on|na? any|dowolnej number|liczbie of? cards|kart, DOUBLE on? any cards
  deck=spanish: 48 card|cards|kart*, NO 10 in the deck|shoe, spanish deck*, tali* hiszpańsk*, hiszpańsk* tali*
  double_split_aces=false: ndsa, NO dsa, NO double split aces
  double_split_aces=true: dsa, double split aces
  dealer_22=push: push|pushes on? 22, DEALER? 22 is? a? push*, remis przy|na 22, 22 to? remis
  ties=lose: tieslose, ties lose, DEALER wins all? ties, remis* przegr*
  tied_naturals=push: tied natural*|BJ push*
  tied_naturals=win: bjwins, tied natural*|BJ win*, BJ always|zawsze wins|wygrywa
  tied_naturals=lose: bjloses, tied natural*|BJ lose*
  any_21_wins=true: any|każde? 21 always|zawsze? wins|wygrywa
  rescue=false: NO double? down? rescue|ratunku
  rescue=true: double down rescue, rescue, ratunek
  redoubles: redouble N, N redouble*
  redoubles=0: NO redoubl*, bez ponownego podwojenia
  redoubles=3: third redouble, redoubl* 3 times
  redoubles=2: redoubl*, ponowne podwojeni*
  free_doubles=true: freedouble*, free double*, darmowe podwojeni*
  free_any_cards=true: >-
    freeany, free double* down? on|with? any number of? cards, free double* on any cards,
    darmow* podwojeni* na dowolnej liczbie kart
  free_splits=true: freesplit*, free split*, darmow* split*
  bonuses=none: NO bonus*
  bonuses=suited-natural: >-
    suited natural*|BJ, suited natural*|BJ PAYS? 2 TO 1, BJ w kolorze, BJ w kolorze PAYS? 2 TO 1
  # A payout for some other hand than a natural. The book has no such rule.
  other_payout=21: 21 always|zawsze? wins|wygrywa and|i? PAYS N TO N
  other_payout=suited: suited natural*|BJ PAYS? N TO N, BJ w kolorze PAYS? N TO N

  card=A: ace, asa|asem|asowi|asie
  card=K: king, k, król|króla|królem|królowi|królu
  card=Q: queen, q, dama|damę|damie|damą|królow*
  card=J: jack, j, walet|waleta|waletem|waletowi|walecie|jopek|jopka
  card=10: t, face|picture|court card, 10 value* card?, paint, figura|figurę|figurze|figurą
  cards=A: aces, asy|asów|asami|asach
  cards=K: kings, króle|króli|królami
  cards=Q: queens, damy|dam|damami
  cards=J: jacks, walety|waletów
  cards=10: face|picture cards, faces, figury|figur
  written_cards: >-
    aa|ak|aq|aj|kk|kq|kj|qq|qj|jj|tt|ka|qk|jq|jk|ad|ah|kd|kh|kc|ks|qd|qh|qc|qs|jd|jh|jc|js,
    k2|k3|k4|k5|k6|k7|k8|k9, N|a|k|q|j|t ♠|♥|♦|♣, N c|h
  natural: natural|naturals|naturaln*
  soft: SOFT
  hard: hard, tward*, no ace, without an? ace, bez asa
  pair: pair|pairs, para|parę|pary|parą|parze
  held: N card|cards|kart*, first N cards, pierwsz* N kart*, N pierwsz* kart*
  action=hit: hit|hitting|twist, another card, take|taking|draw|drawing a|another|1 more? card, ask for a|another card, take another, 1 more card, dobier*|dobra*|dobior*|dociąg*|ciągn*, brać|wziąć|wezmę|biorę jeszcze|kolejną? kartę
  action=stand: stand|standing|stay|stick|stop, pas|pasow*|pasuj*|spasow*, stać|stanąć|zostać
  action=double: DOUBLE down?, buy a card
  doubled: after a|the? DOUBLE|buying down?, after i bought, doubled down?, po podwojeniu|dublu, podwoiłem|podwoiłam
  action=split: SPLIT, break|breaks|breaking them|em? up, separat*, rozbi*
  bust: >-
    bust*, break|breaks|breaking, go|goes|going over 21?, over|above|past 21, exceed* 21, fur|fura|furę|fury|furze,
    przekrocz*|przekracz*|przebi* 21?, ponad|powyżej 21, więcej niż 21, more than 21, spal*, sfur*, przegn*
  push: push|pushes|pushing|tie|ties|tied|tying, remis*, zremis*
  value: ev, expectation, expected value|return, wartość oczekiwan*
  ahead: >-
    ahead, in profit, in the black, up after, be|being|end|ending|finish|finishing|leave|walk* away? up,
    a? winner, profit after, more than i|you started|came|began with?, with more money, with a profit, make a profit,
    come|coming out on top, make money, win money, więcej niż na początku, więcej niż miał*, na plus*, do przodu, z zyskiem, na wygran*
  rounds: N hand|hands|rounds|rozda*|rąk|rund*|ręce
  pace: >-
    N hand|hands|rounds|rozda*|rąk|rund*|ręce a|an|per|/|na hour|hr|h|godzin*|godz, N hph
  hourly: per|an|each|every|/ hour|hr, hourly, na|przez|w|po godzin*, godzina gry
  chart: >-
    chart*, strategy|strategies|strat, jak grać, cheat sheet, cheatsheet, tabel* strategii?, strategi*, ściąg|ściąga|ściągawk*
  effect: >-
    effect|affect*|impact, difference, worse, better, add|adds, increas*, reduc*, lower|lowers,
    raise|raises, change|changes, hurt|hurts, help|helps, compar*, matter*, save|saves, o ile, różnic*,
    wpływ*, gorsz*, lepsz*, zwiększ*, zmniejsz*, zmieni*, obniż*, podnos*, porówn*, pogarsz*, szkodz*
  cut_card: cut card, kart* tnąc*
  variants: variant*|variation*|versions|odmian*|wariant*
  progression: >-
    paroli|fibonacci|progression*|progresj*|labouchere|alembert|dalembert, oscars grind, 1 -|– 3 -|– 2 -|– 6, 1326, betting system*|strateg*, system* obstawiani*|stawek
  martingale: >-
    martingal*|martyngał*, DOUBLE my|the|your? bet|bets|stake after|every|each|when a|every|each|time? i? loss|lose|losses?,
    podwaja* stawk* po? każdej? przegran*?
  composition: composition dependent? strategy?, cdz, skład* ręki
  # The book's edges are for a player who follows its chart.
  own_play: >-
    average|typical|bad|casual player, guess*, by feel, my own BJ? chart|strategy|way, own BJ? chart, the? way i play, how i really? play,
    without|no|ignor* basic? strategy, mistake|mistakes, bez strategii, na czuja, po swojemu, nie wg|według tabel*|strategi*, przeciętn* gracz*,
    własn*|moj* tabel*|strategi*, błąd|błędy|błędów|błędach
  habit=never-bust: >-
    never|no|non bust* strategy|system?, never risk* a? bust*, never hit|hitting|take|taking a? card? on? a? hard? 12 or more|higher|above,
    always stand|standing on? hard? 12 or more|higher|above, nigdy nie przekracza*|przebija* 21?, strategi*|takty* bez fury,
    nigdy nie ryzyk* fury, nigdy? nie dobiera* od 12 w? górę|wzwyż?
  habit=copy-the-dealer: >-
    mimic* the? DEALER? strategy?, copy|copying|imitat* the? DEALER strategy|rules?, play|playing? just|exactly? like|as the|a DEALER does?,
    same rules as the DEALER, jak krupier gra*, gra* tak? samo? jak DEALER, naślad*|kopiow*|kopiuj* DEALER
  habit=never-surrender: never SURRENDER, refus* to SURRENDER, not surrendering, nigdy się? nie SURRENDER się?, niekorzystani* z SURRENDER
  practice: >-
    practi*, train|trainer|training, drill|drills, quiz*, test me|myself, flash card*, flashcard*, memori*, ćwicz*|poćwicz*|przećwicz*|wyćwicz*,
    trening*|trener*|trenow*|potrenow*|trenażer*|wytrenow*, przepyt*|odpyt*, zapamięta*, sprawdź mnie, sprawdzić się
  doubling_up: >-
    DOUBLE my|the|your|a|our money|bankroll|cash|buyin, DOUBLE my buy in, double|doubling up, DOUBLE swoj*|swój|moj*|mój? pieniądze|pieniędzy|kapitał*|bankroll*|budżet*|kasę|kasy
  goal: >-
    turn|turning|grow|growing|run|running, reach|reaching, get|getting to, goal, target, dojd*|dojść|dobić|dobiję do, zamieni*, cel|celem
  broke: >-
    before i|you? lose|losing|go|going|bust|busting|run|running it|out|broke? all|everything|broke|out?, zanim|nim je|go|wszystko|się? przegram|stracę|zbankrutuję|spłuczę wszystko?,
    przed bankructwem, without going broke
  losing_run: losing|bad|cold streak*|run, seri* N? przegran*|porażek, zł* pass*
  winning_run: winning|hot streak*|run, seri* N? wygran*|zwycięstw, dobr* pass*
  giving_up: am i giving up, do i give up, i am giving up, im giving up
  table_limit: table? limit|max|maximum|cap bet?, limit* stołu?, maksymaln* stawk*
  # What the dealer's peek has ruled out.
  peeked: and NOT have a? BJ|natural, i nie ma BJ
  side_bet: side bet*, sidebet*, zakład* boczn*|poboczn*|dodatkow*, boczn* zakład*
  other_seat: both|obaj|oboje, after splitting|split, after hitting, next card, następn* kart*

hints:
  edge: >-
    house|casino|casinos|player|players? edge|advantage, rtp, return to player, vig,
    przewag* kasyna|gracza?, marż*, house|casino|casinos take|takes|cut|keep|keeps|margin|make|makes|profit|percentage,
    kasyno zarabia|zabiera|bierze|zgarnia
  returned: rtp, return to player, payback
  risk: risk of|that|to, the|my risk, ryzyko, risky
  choose: pick|choose|choosing|select*, look for, wybra*|wybier*|szukać
  house: casino|house|kasyno
  dealers_own: krupiera, is the dealers, ma krupier
  leaving: leave it|them, nie ja
  not_counting: NO counting cards?, NO card counting, bez liczenia kart?
  many_hands: how many hands, ile rozdań
  playing: at|playing
  worth: worth, wart|warta|warte
  most: most, which, by|each|every, najczęś*, która|której|jakiej
  least: least, najrzadz*
  rules: rule|rules|zasad*|reguł*
  some_decks: decks|tali*
  cost: cost|costs|costing, koszt*
  me: >-
    i|im|ive|me|my|mine|you|your|player|holding|hold, mam|ja|mnie|moje|moja|moich|mając|gracz|dostał*
  him: he|hes|his|she|shes|her|they|niego|on
  onto: on|into|facing|na|przy|do
  shown: showing|shows|up|odkryt*|pokazuj*
  ends: end|ends|ending|finish*|make|makes|making|get|gets|getting|reach*|kończy|skończy|dobije|uzyska
  article: a
  ace_in_polish: as
  by_the_book: >-
    basic|perfect|optimal|correct basic? strategy|strat|play, strategi* podstawow*, podstawow* strategi*
  always: always|zawsze
  never: never|nigdy
  straight: straight
  purse: bankroll*|br|budget|kapitał*|budżet*, start|starting with
  system: system|systems|systemu|systemem
  betting: bet|bets|betting|wager*|stake|stakes|minimum|min, stawk*, stawia*, zakład*, obstawia*
  table: >-
    table|tables|casino|casinos|shoe|allowed|available|offered|permitted|hand|hands|card|cards,
    vegas|las|strip|downtown|online|live|cruise|local|pitch|total|totals|move|call|correct|decision|dealt,
    pay|pays|paying|paid|payout, deal|deals|session|round|money|book,
    third|first base, off the top, of? 52 cards?, 52 kart*, one of the, add|adds|adding up to, of? hearts|spades|diamonds|clubs, kier|pik|karo|trefl, stół|stole|stołu|kasyn*|kart*,
    ręk*|ręce|dozwolon*|dostępn*|możliw*|wolno|ruch|decyzj*|rozdani*|płac*|płatn*|wypłat*|sum*|punkt*|pkt|oczek
  # In the name of a rule set, this comes before the name of a list of bonuses.
  bonus: bonus
