# The words that every subject shares. docs/questions.md explains how a phrase is written.

numbers:
  0: zero
  1: one|jeden|jedna|jedno|jednej|jednym|jednego
  2: two|dwa|dwie|dwu|dwóch|dwoma|dwiema|dwoje|dwaj|dwóm
  3: three|trzy|trzech|trzema|troje|trzej|trzem
  4: four|cztery|cztero|czterech|czterema|czworo|czterej|czterem
  5: five|pięć|pięciu|pięcio|pięcioma|pięcioro
  6: six|sześć|sześciu|sześcio|sześcioma|sześcioro
  7: seven|siedem|siedmiu|siedmio|siedmioma
  8: eight|osiem|ośmiu|ośmio|ośmioma
  9: nine|dziewięć|dziewięciu|dziewięcio|dziewięcioma
  10: ten|dziesięć|dziesięciu|dziesięcio|dziesięcioma
  11: eleven|jedenaście|jedenastu|jedenastoma
  12: twelve|dozen|dwanaście|dwunastu|dwunasto|dwunastoma
  13: thirteen|trzynaście|trzynastu|trzynastoma
  14: fourteen|czternaście|czternastu|czternastoma
  15: fifteen|piętnaście|piętnastu|piętnastoma
  16: sixteen|szesnaście|szesnastu|szesnastoma
  17: seventeen|siedemnaście|siedemnastu
  18: eighteen|osiemnaście|osiemnastu
  19: nineteen|dziewiętnaście|dziewiętnastu
  20: twenty|dwadzieścia|dwudziestu|dwudziesto|dwudziestoma
  30: thirty|trzydzieści|trzydziestu|trzydziestoma
  40: forty|czterdzieści|czterdziestu
  50: fifty|pięćdziesiąt|pięćdziesięciu
  60: sixty|sześćdziesiąt|sześćdziesięciu
  70: seventy|siedemdziesiąt
  80: eighty|osiemdziesiąt
  90: ninety|dziewięćdziesiąt
  100: hundred|sto|stu
  200: dwieście
  300: trzysta
  500: pięćset
  1000: thousand|tysiąc|tysiące|tysięcy|tysiącu|tys

# In Polish, "ten" is "this".
no_numbers: {pl: ten}

# A number as the name of a die's face or of a card.
face:
  1: jedynk*|jedynce
  2: deuce|dwójk*|dwójce
  3: trójk*|trójce
  4: czwórk*|czwórce
  5: piątk*|piątce
  6: szóstk*|szóstce
  7: siódemk*|siódemce
  8: ósemk*|ósemce
  9: dziewiątk*|dziewiątce
  10: dziesiątk*|dziesiątce|dycha|dychę
  11: jedenastk*|jedenastce
  12: dwunastk*|dwunastce
  13: trzynastk*|trzynastce
  14: czternastk*|czternastce
  15: piętnastk*|piętnastce
  16: szesnastk*|szesnastce
  17: siedemnastk*|siedemnastce
  18: osiemnastk*|osiemnastce
  19: dziewiętnastk*|dziewiętnastce
  20: dwudziestk*|dwudziestce
faces:
  1: ones|jedynki|jedynek|jedynkami|jedynkach
  2: twos|deuces|dwójki|dwójek|dwójkami|dwójkach
  3: threes|trójki|trójek|trójkami|trójkach
  4: fours|czwórki|czwórek|czwórkami|czwórkach
  5: fives|piątki|piątek|piątkami|piątkach
  6: sixes|szóstki|szóstek|szóstkami|szóstkach
  7: sevens|siódemki|siódemek|siódemkami|siódemkach
  8: eights|ósemki|ósemek|ósemkami|ósemkach
  9: nines|dziewiątki|dziewiątek|dziewiątkami|dziewiątkach
  10: tens|dziesiątki|dziesiątek|dziesiątkami|dziesiątkach|dychy
  11: elevens
  12: twelves
  20: twenties|dwudziestki|dwudziestek

# Polish glues a number to these: "dwutaliowy" is read as "dwu taliowy".
suffixes: taliow|ścien|osobow|krotn|kartow

lists:
  DICE: dice|die|dices|kość|kości|kością|kośćmi|kościach|kostk*|kostek|kostce
  THROWS: rolls|roll|throws|throw|tries|try|attempts|attempt|goes|tosses|flips|rzuty|rzut|rzutach|rzutów|rzucie|rzutami|rzutem|próby|prób|próbach|próbie|podejściach|podejść|podejścia
  THAN: than|then|niż|od
  OR: or|and|lub|albo|i|bądź
  MONEY: $|£|€|zł|złotych|złote|pln|usd|eur|euro|euros|dollars|dollar|bucks|pounds|quid|dolarów

concepts:
  compare=>=: >-
    > =, ≥, = >, at least, atleast, no|not less|fewer|lower THAN, minimum, min .?, co najmniej,
    conajmniej, przynajmniej, minimalnie, nie mniej* THAN, nie mniejsz* THAN, chociaż, choć,
    greater|more|higher than? or equal to?, większ* lub|bądź równ*, meet|meets or beat|beats|exceed
  compare=<=: >-
    < =, ≤, = <, at most, no|not more|higher|greater|bigger THAN, maximum of, up to, co? najwyżej,
    conajwyżej, maksymalnie, nie więcej|większ* THAN, less|lower than? or equal to?,
    mniejsz* lub|bądź równ*, nie przekrocz*, not exceed*
  compare=>: >-
    >, and? more|greater|higher|bigger|larger|better THAN, over, above, beat|beats|beating, exceed*,
    i? więcej|większ*|wyższ*|wyżej THAN, powyżej, ponad, przekrocz*, przebi*
  compare=<: >-
    <, and? less|fewer|lower|smaller THAN, under, below, i? mniej|mniejsz*|niższ*|niżej THAN, poniżej
  compare==: exactly, =, = =, exact, precisely, dokładnie, równo
  bound==: on the nose|dot|button
  bound=>=: >-
    +, OR more|higher|better|above|over|greater|up|bigger, OR więcej|wyżej|lepiej|wyższ*|większ*,
    wzwyż, w górę
  bound=<=: OR less|lower|fewer|under|below|worse|smaller, OR mniej|niżej|mniejsz*|niższ*, w dół
  none: >-
    no, not, none, never, without, dont|doesnt|didnt|wont|cant|cannot|isnt|arent, neither|nor, avoid*, bez, nie,
    żadn*, żaden, brak, ani razu, ani, nigdy, anything|everything but|except, other than, except, oprócz, poza,
    z wyjątkiem, inn* niż, różn* od
  fail: fail*, miss|misses|missing, chybi*, porażk*, nie uda|powiedzie
  streak: >-
    in a? row, consecutive*, running, successive, pod rząd, z rzędu, po kolei, kolejn*
  streak=2: back to back
  dice: N DICE
  dice=1: single DICE, pojedyncz* DICE
  dice=2: pair|couple of DICE, par* kostek|kości
  sides: N sided|sider|siders|side|sides|faced|faces|ścien*|ścian*
  throws: N THROWS, N single|separate|kolejnych THROWS
  throws=1: >-
    single THROWS, first roll|throw|try|go|attempt, 1 st roll|throw|try, pierwsz* rzu*|razem|prób*,
    on roll|throw 1, 1 go, jednym razem, z ręki, od razu, straight away|off
  times: N times|time|x|razy|raz|krotn*
  times=1: once, raz
  times=2: twice
  players: >-
    N player|players|people|persons|person|kids|children|adults|friends|p, N of us,
    N osob*|osób|gracz*|dzieci,
    players N
  players=1: solo, alone, single player|token|piece, 1 token|piece|pionek|pionka, samemu
  players=2: heads up, 1 on 1, 1 na 1, we dwójkę|dwoje|dwóch
  players=3: we|w trójkę|troje, we trzech
  players=4: we|w czwórkę|czworo, we czterech
  percent: N %|percent|procent*|proc|pct, N per cent
  amount: N MONEY, $|£|€ N
  hours: N hour|hours|hr|hrs|h|godzin*|godz
  length: >-
    how long|lengthy, length, duration, how many minutes|hours, trwa*, potrwa*, jak długo, długość,
    ile czasu|minut|godzin, czas gry, playing|play|game time, how much time
  win: >-
    win, wins, winning, won, winner, wygr*, zwycięs*, zwycięż*
  lose: lose, loses, losing, loss, losses, lost, przegr*, strac*, trac*, strata|straty|stratę
  best: >-
    best, strongest, optimal, most profitable|valuable, najlepsz*, najlepiej, optymaln*,
    najbardziej opłac*, najopłacal*, najkorzystniej*
  worst: worst, weakest, least profitable, najgorsz*, najgorzej, najmniej opłac*, najsłabsz*
  sd: >-
    standard deviation, std|st dev|deviation, stdev|stddev|std|sd|sigma, odchyleni* standardow*,
    odchyleni*
  variance: variance, wariancj*
  median: median, median*
  download: >-
    download*, csv, parquet, excel*, xlsx, spreadsheet*, dataset*, export*, raw data, duckdb, sql, api, json,
    pobierz, pobrać, pobrani*, pobior*, ściągn*, arkusz*, eksport*, surowe dane,
    licence*|license*|licencj*, użyć|używać|wykorzyst* waszych|tych|wasze|te danych|dane|tabel*, reuse, cite|citation|cytow*, use your|the|these|this tables|data|numbers|figures
  sources: sources, bibliograph*, źródł*|źródeł, bibliografi*
  method: >-
    how do|did you calculat*|comput*|work*|get|know, how is|are this|it|these|the numbers|odds|figures? calculated|computed|worked|made,
    where do these|the|your numbers|figures|odds come, methodolog*, trust*, how accurate|reliable, numbers|figures|odds are? right|correct|accurate|reliable, wiarygodn*, verif*,
    jak to|je? liczycie|obliczacie|policzyliście|wyliczacie|policzono|obliczono|wyliczono, jak to? jest|są liczon*|obliczan*, skąd te|są|wiecie|bierzecie|macie,
    what|which formula, jaki|jakim wzór|wzorem liczycie?,
    exact and|or|vs|versus simulated, dokładn* od|a|czy symulowan*,
    calculated, computed, simulated, simmed, combinatori*, symulowan*, obliczan*, wyliczan*, liczon*, metodolog*, weryfik*, czy można ufać|wierzyć
  # These change a question in a way that no answer here allows for.
  twist: >-
    given that, knowing, provided that, unless, pod warunkiem, wiedząc, jeśli wiadomo,
    already rolled, rigged, biased, cheat*, oszuk*

  # The book has no odds for these.
  uncovered: >-
    poker*, hold em, holdem, texas, omaha, preflop, pre flop, flop*, river, riverze, outs, big blind, pocket aces|kings|queens|pair,
    royal flush, flush draw, roulette, rulet*, baccarat, bakarat*, bakara, punto banco, craps,
    sic bo, sicbo, pai gow, keno, bingo, slots, slot machine*|rtp|game*, fruit machine, jednoręk*, automat|automaty|automatach,
    lottery|lotteries, lotto, loteri*, lotk*, lotek, totolot*, powerball, mega millions, euromillions,
    eurojackpot, multi multi, scratch card*|off|offs|ticket*, scratchcard*, zdrap*,
    parlay*, accumulator, sports bet*, sportsbook, bookmaker*, bukmacher*, horse rac*, wyścig* kon*,
    football, soccer, nba, nfl, premier league, world cup, super bowl, tennis, mecz|meczu|mecze|meczach, ekstraklas*,
    chess, szach*, checkers, warcab*, backgammon, tryktrak*, catan*, katan|katanie, osadni*, parcheesi,
    uno, rummy, rummikub, remik*, gin, bridge, brydż*, cribbage, euchre, canasta, kanast*,
    solitaire, klondike, freecell, pasjans*, mahjong*, madżong*, domino*, scrabble, wordle, cluedo,
    battleship*, statki, minesweeper, farkle, liars dice, perudo, makao, gra|grze|grę w tysiąc, w tysiąca, w tysiącu mam|gram|licyt*,
    meldun*, totk*, jacks or better, deuces wild, pachinko, teen patti, andar bahar, red dog, fan tan,
    chuck a luck, big 6 wheel, pinochle, whist, skat, tarot, pass line, come out roll, hard ways, field bet,
    trifecta, exacta, point spread, moneyline, kupon*, baseball, basketball, hockey, cricket, golf, darts,
    boxing, ufc, formula 1, piłk* nożn*, skok* narciarsk*, sudoku, connect 4, stratego, mastermind,
    trivial pursuit, jenga, exploding kittens, phase 10, skip bo, go fish, crazy eights, old maid,
    wsiąść do pociągu, terraforma*, wingspan, azul, splendor, dominion, gloomhaven, king of tokyo,
    left right center, grzybobrani*, piotruś, kierki, tichu, hanafuda, monty hall, birthday paradox|problem,
    casino war, caribbean stud, let it ride, dragon tiger, plinko, aviator, crazy time,
    wheel of fortune, koło fortuny, rock paper scissors, ticket to ride, carcassonne, axis and|& allies,
    bunco, shut the box,
    monopoly deal|go|junior, game of life, candy land, candyland, tic tac toe

hints:
  stop: COMMA|.|;|?|!
  slash: /
  versus: vs|v|versus|against|agains|przeciw*|kontra, vs|v .
  or: or|lub|albo|bądź|czy|either
  and: and|&|i|oraz|plus
  with: with|using|w|z|ze
  within: in|within|over|across|out|after|w|we|ciągu|przy|po|na
  from: between|from|range|między|pomiędzy|od|przedzia*|zakres*
  till: to|through|thru|do|-|–|a
  chance: >-
    chance|chances|odds|probab*|prob|likely|likelihood|unlikely|rare|percent|percentage|%|p,
    how often, odds against, frequency, what share|fraction|proportion, jaki odsetek, szans*, prawdopodob*, jak często, częstoś*, procent*, rate
  mean: >-
    average*, avg, mean, expected, expectation, expect*, spodziewa*, expected value, typical*, średni*, oczekiwan*,
    wartość oczekiwan*, przeciętn*
  how_many: how many|much, ile|ilu|iloma, number of, liczb*
  should: >-
    should, shall, worth, worthwhile, good|bad idea, what|wat do i|you do, what to do, what now,
    do i|you, when to, kiedy, advice, czy? warto, opłac*, co z|teraz? robić|zrobić|robię|grać|zagrać|teraz|dalej,
    powin*, jak za|teraz? grać|zagrać
  odds: odds
  how_often: how often, jak często
  than: than|instead|zamiast|niż
  what_does: what does
  need: need|needs|needed|needing|require*|must|potrzeb*|muszę|musi|trzeba
  distribution: chart|table|graph|distribution|calculator|histogram|curve|tabel*|wykres*|rozkład*|kalkulator*
  define: what is|are|s|does, whats, co to, czym jest|są
  # In "what does soft 17 mean".
  meaning: mean
  explain: >-
    explain*, define, definition, meaning, means, meant, stand|stands for, glossary, term,
    co to jest|są|znaczy|takiego|za, co znaczy|oznacza, oznacza, znaczy, wyjaśn*, definicj*, wytłumacz*,
    what makes, po ludzku, mean by, czym się? różni*, na czym polega, o co chodzi
  rolling: >-
    roll|rolls|rolled|rolling|throw|throws|thrown|throwing|threw, rzu*, wyrzuc*, wypad*, turla*,
    wyturla*
  some_dice: DICE
  # The numbers in these only set the scene.
  scene: >-
    N year|years|yo old|olds?, year|grade|question|exercise|problem|task|chapter|page N, N th|st|nd|rd grade*,
    age|aged N, zad|zadanie|ćw|ćwiczenie|klasa|klasy|klasie|strona .? N, N klasa|klasy|klasie|lat|lata|letni*|latek|latk*,
    the|which|that|this|each|other|little|young*|good|right|better|wrong one, which|the|those ones,
    the first|last|second one, first time in|at|to, for the first time, pierwszy raz w|gram|idę, one day|night|evening,
    an hour ago, no idea|clue, not good|great|much, dont understand|get|remember, nie rozumiem|umiem|pamiętam|znam,
    i never win|remember, no matter, at the same time, need|needs|want|wants to know|find|work|calculate|check,
    muszę|chcę obliczyć|policzyć|wiedzieć
  filler: >-
    a|an|the|this|that|these|those|it|its|is|are|am|was|were|be|been|being|do|does|did|doing|done|s,
    i|im|ive|id|ill|me|my|mine|we|us|our|you|your|youre|he|hes|his|him|she|shes|her|they|them|their,
    of|on|at|for|by|as|into|onto|about|around|off|up|down|per|so|if|when|while|then|than|but|also,
    what|which|who|whos|whose|where|why|how|hows|there|theres|here|thats|lets|whether|because|cause,
    can|could|would|will|may|might|must|going|gonna|wanna|go|goes|have|has|had|having|got|gotta,
    get|gets|getting|make|makes|making|made|take|takes|taking|need|needs|needed|want|wants|give|gives,
    come|comes|coming|show|shows|showing|see|seeing|say|says|tell|know|think|find|look|looking|use|used,
    play|plays|played|playing|game|games|player|someone|somebody|anyone|people|friend|kid|kids|son|daughter,
    please|pls|plz|thanks|thx|help|hi|hey|hello|ok|okay|lol|bro|quick|quickly|question|answer|homework,
    just|really|actually|usually|normally|generally|roughly|approximately|still|now|right|again|ever|always,
    very|too|quite|much|many|some|any|such|like|well|good|bad|great|true|real|actual|overall|basically,
    normal|regular|standard|ordinary|usual|fair|classic|simple|plain|common|basic|official|default,
    calculate|calculator|calc|compute|work|works|math|maths|stats|result|results|outcome|value|number,
    thing|way|time|times|today|tonight|family|wife|husband|brother|sister|dad|mom|mum|dm|gm|happen*,
    school|class|teacher|student*|pupil*|lesson|exam|holiday|vacation|ship|night|evening|weekend|yesterday,
    grandma|grandpa|mother|father|uncle|aunt|boyfriend|girlfriend|buddy|mate|guy|lady|child|children,
    said|saying|told|tells|claims|thinks|insists|reckons|asked|asks|ask|heard|read|saw|swears|argu*|keeps,
    sign|felt|lets|let|allow|allows|enough|away|back|out|everyone|everybody|nobody|something|anything,
    szko*|lekcj*|nauczyciel*|uczni*|sprawdzian*|matur*|prac* domow*, wakacj*|wieczór|wieczor*|wczoraj|dziś|dzisiaj,
    tata|taty|mama|mamy|babci*|dziad*|mąż|żona|żoną|wuj*|koleżank*|znajom*|mówi*|twierdzi|uważa|pyta*|słyszał*,
    somewhere|anywhere|strictly|seen|big|afterwards,
    possible|trying|supposed|sure|wondering|curious|only|own|etc|idk|tho|though|u|r|ur,
    or not|no, not sure, dont know, in the long run, long run|term, at all, how come, which 1, is it ok,
    co|jak|jaka|jaki|jakie|jakiej|jakiego|jaką|jakim|jakich|który|która|które|którą|którego|którym|których,
    kiedy|gdy|gdzie|dlaczego|czemu|kto|jeśli|jeżeli|że|żeby|aby|by|bo|ale|więc|też|także|tylko|już|jeszcze,
    jest|są|być|będzie|będą|będę|był|była|było|to|ta|te|tego|tej|tym|tę|się|sobie|mi|mnie|mój|moja|moje,
    moją|mojej|moim|moich|ja|ty|on|ona|my|jego|jej|nam|nas|mam|ma|mamy|mają|mając|mieć|masz|miał*,
    o|za|dla|ku|pod|nad|przez|tu|tam|teraz|tak|taki|taka|takie|bardzo|naprawdę|właściwie|ogóle|zwykle,
    można|mogę|może|muszę|musi|trzeba|potrzeb*|chcę|chce|wynosi*|wyniesie|wynik*|wychodzi|wyjdzie|daje|dać|da,
    gra|gry|grze|grę|grać|gram|gramy|grając|grają|gracz|gracza|partia|partii|partię|rozgryw*|robić|zrobić,
    dosta*|otrzyma*|uzyska*|oblicz*|policz|wyznacz|podaj|pokaż|powiedz|proszę|pomocy|hej|cześć|pytanie,
    zwykł*|zwyczajn*|normaln*|standardow*|klasyczn*|symetryczn*|uczciw*|dobr*|zawsze|około|np|zadanie,
    zdarzeni*|polegając*|kalkulator*|dzieć*|dzieck*|dzieci|syn*|córk*|kolega|kolegą|brat*|siostr*|ktoś,
    czy nie, nie wiem, mniej więcej, tak naprawdę, na dłuższą metę
