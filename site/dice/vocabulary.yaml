# The rule file adds the names of its rolls to this, as `named`.
claims: [roll, dice, some_dice, rolling, throws]
listens: [face, sides, spots, percent, streak]

lists:
  LOW: lowest|worst|smallest|low|lower|najniższ*|najgorsz*|najmniejsz*|najsłabsz*|niższ*|gorsz*
  HIGH: highest|best|largest|biggest|top|high|higher|better|najwyższ*|najlepsz*|największ*|wyższ*|lepsz*
  DROP: drop*|toss*|ditch*|discard*|remov*|ignor*|minus|without|bez|odrzu*|usuń|usuwa*
  KEEP: keep*|take|taking|pick*|choos*|zostaw*|zachow*|bior*|bierz*|weź|wybier*|wybra*
  COIN: coin|coins|monet*|penny|pennies|quarter|quarters|dime|dimes|nickel|nickels
  FLIPS: flips|flip|tosses|toss|throws|rzut*|rzuc*
  IS: of|is|=|:|to|wynosi
  SAVE: save|saves|saving|sv
  CARDS: card|cards|kart*
  DECK: deck|library|tali*|decku

names:
  role_playing: >-
    dnd, d & d, 5 e, dungeons and|& dragons, rpg, ttrpg, baldurs gate 3?, bg 3
  role_playing=pathfinder: pathfinder*, pf 2 e?
  # Games whose checks have dice of their own. In some, the roll must not pass the number.
  checks=2d6: pbta, powered by the apocalypse, apocalypse|dungeon world, traveller
  checks=3d6-under: gurps
  checks=1d100-under: call? of? cthulhu, coc, zew* cthulhu, wfrp, runequest, delta green
  checks=shadowrun: shadowrun
  wargame: warhammer*, mathhammer, 40000, wh 40000, age of sigmar, aos

anchors:
  coins: N fair? COIN, N COIN FLIPS, N FLIPS of? a? fair? COIN, N flips|tosses
  coin: COIN, COIN FLIPS
  ac: ac|kp|armou*|armor* class? IS? N, klas* pancerza IS? N, pancerz* IS? N, N ac|kp, N armor|armour class
  dc: >-
    dc|st|pt|tn|difficulty|trudnoś* class? IS? N, N dc, stop* trudności IS? N, target number? IS? N,
    spell? save dc IS? N, passive perception|insight IS? N
  fate: fudge|fate|fatę dice|die?, kości|kostki|kostek|kostkach|kościach fate|fudge
  wild_die: savage worlds?, wild die|dice|card, swade, kość|kością|kostką figury
  darkness: world|chronicles of darkness, wod|nwod|cofd, świat* mroku
  blades: blades in the dark, blades, bitd|fitd, forged in the dark, ostrz* w mroku

concepts:
  side=heads: heads, head, orzeł|orła|orły|orłów|orłem
  side=tails: tails, tail, reszk*|reszek
  percentile: percentile dice|die|roll?, procentow*
  named=4d6kh3: ability score*, stat roll, roll|rolling for? stats, losowani* cech*|statystyk
  both=1: snake eyes, oczy węża
  both=6: boxcars, box cars
  doubled: double, doubles, doublet*, dublet*|dubel|dubla, pair of, pairs, podwójn*, par|para|parę
  # These say doubles too, and in blackjack they say something else.
  pair: pair of, pairs, par|para|parę
  double: double
  better: better than, lepsz* niż|od
  tripled: triple, triples, potrójn*
  alike: >-
    the? same number*|face*|value|result?, matching, match, identical, alike, tak*|ta|tę|to|te sam* liczb*|wynik*?,
    tyle samo, jednakow*, identyczn*
  different: different, distinct, unique, różn|różne|różnych|różna|inne|inna|inny, co innego
  all: all, every|each 1?, wszystk*, każd*, same
  all_but: all but|except N, wszystk* oprócz|poza N
  only: only|just|tylko on|na? 1 of|z
  all=2: both, obu|obie|oba|obydw*
  any: any 1? of, any 1, either die, either 1? of, którejś|którejkolwiek|którakolwiek
  parity=1: odd, nieparzyst*
  parity=0: even, parzyst*
  multiple: multiple of N, divisible by N, podzieln* przez N, wielokrotnoś* N
  prime: prime, liczb* pierwsz*
  combined=product: product, multipl*, iloczyn*
  combined=difference: differ*, apart, gap, subtract*, różni*, odejm*
  or_max: max, maks, maksimum, maximum
  advantage=advantage: advantage, adv, ułatwieni*, przewag*
  advantage=disadvantage: disadvantage, disadv|dis|disad, utrudnieni*
  advantage=elven: elven|elvish accuracy, triple|super advantage, elfi* celnoś*|precyzj*
  drop_low: DROP the? N LOW, DROP the? LOW N
  drop_low=1: DROP the? LOW one|die|roll|kostk*|kość|kości?
  drop_high: DROP the? N HIGH, DROP the? HIGH N
  drop_high=1: DROP the? HIGH one|die|roll?
  keep_high: KEEP the? N HIGH, KEEP? the? HIGH N, N najlepsz*|najwyższ*, keep N
  keep_high=1: KEEP only? the? HIGH one|die|roll?, liczy się tylko? HIGH, only the HIGH counts
  keep_middle: KEEP? only? the? middle 1|die|roll?, środkow*
  keep_low: KEEP the? N LOW, KEEP? the? LOW N
  keep_low=1: KEEP only? the? LOW one|die|roll?, liczy się tylko? LOW, only the LOW counts
  extreme=kh: max of, highest|higher|largest|larger|biggest|best|better of?, najwyższ*|największ*|wyższ*|lepsz*
  extreme=kl: min of, lowest|lower|smallest|smaller|worst of?, najniższ*|najmniejsz*|niższ*
  reroll: reroll*, re roll*, roll|rolling again, przerzu*
  great_weapon: great weapon fighting, gwf, walk* wielką bronią
  exploding: explod*, explosion*, acing, wybuch*, eksplod*
  again: N again
  successes: N success*|hits|hit|sukces*|trafie*|wounds
  successes_or_more: N + successes|hits|sukces*, N or more successes|hits, N lub więcej sukces*|trafie*
  natural: nat|natural|naturaln* F
  critical: crit|crits|critical*|critting hit|hits|success?, kryt~, krytyczn*, trafieni* krytyczn*
  fumble: fumble*, crit|critical fail*|miss, krytyczn* porażk*|pudł*, pech
  critical_from: crit* range? on|of|from? a? N -|–|to|or|and 20, kryt* na|od? N -|–|do|i|lub 20, N -|– 20 crit*
  critical_from=19: improved critical, champion
  extra=d4: bless*, guidance, błogosławieństw*
  extra=-d4: bane, zgub*
  plus: plus N, + N, modifier|mod|bonus|modyfikator*|premi* IS? N
  minus: minus N
  fail: pudł*|spudł*, obla*|oblej*, nie zda*|trafi*
  unharmed: nothing|none on a? success*|SAVE SAVE?, no damage on a? success*|SAVE SAVE?
  half: half on? a? success*|SAVE?, for half, połow*
  hp: N hp|pw|pż|health|życia, N hit points, N punkt* życia|wytrzymałości, hp|pw IS? N
  attacks: N bolter|lasgun|melee|ranged|weapon? attacks|shots|swings|atak*|strzał*
  hit_on: >-
    hit|hits|hitting|trafia*|trafieni*|trafiam on|na|od F +?, bs|ws N +?,
    to? hit|hits|hitting|trafieni* N +, N + to hit, N + na trafieni*
  wound_on: wound*|rani*|zranieni* on|na|od F +?, to? wound*|rani*|zranieni* N +, N + to wound, N + na zranieni*
  save_on: >-
    SAVE|sejw*|ochron*|pancerz* on|of|na|od? F +, saving|saves on F, N + armour|armor|invuln*? SAVE
  no_save: no armour|armor? SAVE, bez SAVE|savea|sejw*
  rewound=ones: reroll* 1 to wound, reroll* wound rolls? of 1
  rewound=failed: reroll* failed|all? wound* rolls?
  lethal: lethal hits?
  sustained: sustained hits? N
  devastating: devastating wounds?, dev wounds
  ignoring: fnp|feel no? pain? N +, N + fnp, N + feel no pain
  degree=2: hard success|check?, trudn* sukces*|test*?
  degree=5: extreme success|check?, ekstremaln* sukces*|test*?
  ties=>: ties|tie dont count|win, ties|tie lose|loses, remis* się? nie liczy|wygrywa
  ties=>=: ties|tie win|wins, or tie|ties, win|wins ties, lub remis*
  tie: tie|ties, remis*
  raise: raise|raises, przebici*, podbici*
  band=full: full|clean success, pełn* sukces*, strong hit
  band=partial: partial|mixed success?, częściow* sukces*, weak hit
  mode: >-
    most likely|common|probable|frequent*|often, likeliest, commonest, mode, najczęś*, najczęst*,
    najbardziej prawdopodob*, dominant*, up|rolled|thrown the? most, the most
  until: until, till, before i|you, wait*, aż, dopóki, zanim, czeka*
  before: before, przed
  then: then, followed by, potem, następnie, a potem
  ordinal=1: first, pierwsz*
  ordinal=2: second, 2 nd, drugi|drugim|drugiego|drugą|druga
  ordinal=3: third, 3 rd, trzeci*
  ordinal=4: fourth, 4 th, czwart*
  ordinal=5: fifth, 5 th, piątym
  deck: N CARDS DECK, DECK of|z|ma? N CARDS?, N CARDS? singleton|commander DECK
  deck=99: commander, edh
  cards: N CARDS, N CARDS opening|starting? hand, hand of N CARDS?, opening|starting hand? of? N
  opening_hand: opening|starting hand, ręce|ręka|rękę startow*|początkow*
  copies: N copies|copy|kopi*|egzemplarz*
  copies=4: playset, playset of 4
  kind=4: ace|aces|king|kings|queen|queens|jack|jacks, as|asa|asy|asów|asem|asami|król*|dam|dama|damę|damy|damą|damami|walet*|walecie|jopek|jopk*
  kind=12: face|picture|court card*, figur*
  kind=13: heart|hearts|spade|spades|diamond|diamonds|club|clubs, kier*|pik|pika|piki|pików|karo|trefl*
  kind=26: red|black card*?, czerwon*|czarn* kart*
  lands: N land|lands|ląd*|landów|landy
  # These change a roll in a way that the words for them do not fix.
  unread_rule: >-
    resistan*, vulnerab*, odpornoś*, halfling*, lucky, savage attacker, sharpshooter, great weapon master,
    gwm, cover, inspiration, inspiracj*, proficien*, level N, N level, poziom*, ap, toughness,
    arent|isnt|not fair, unfair, N of a kind, glitch*, botch*, mulligan*, death save*|saving, z powrotem, with replacement, ze zwracaniem,
    put|puts|putting|shuffl* it|them|each|the? 1|card? back, replacing|replace it|them|each

hints:
  # These are off unless a question asks for them.
  absent: >-
    no|not|without|bez with? any|an|a? advantage|disadvantage|bless|bane|ułatwieni*|utrudnieni*,
    no|without|bez any|a? reroll*|przerzu*|modifier*|bonus*|modyfikator*|premii|explod*|explosion*|wybuch*,
    but not to hit, instead of bless|bane|advantage|disadvantage
  # Where these are played, "a six" is the total of two dice.
  two_dice_game: monopol*|eurobiznes*|jail|więzieni*
  together: at once, simultaneously, naraz, jednocześnie, na raz
  total: >-
    total*|sum|sums|summing|add|adds|adding|added|combined|together|altogether,
    add|adds|adding|added|sum|sums|summing|total|totals|totalling up to, suma|sumy|sumę|sumie|sumą,
    łączn*|razem
  attack: to hit, attack*|hit|hits|hitting|atak*|trafi*
  save: SAVE, saving throw*, rzut* obronn*, obron*
  check: check|checks|test|testu|teście|skill, pass*|succeed*|success, zda*|uda*|sukces*
  threshold: charge|charges|inch|inches|szarż*|cali|reach|target|beat|cast|leadership|morale
  skill: skill|stat|cech*|umiejętnoś*|ww
  damage: damage|dmg|dpr|heal*, obraże*|lecz*|zada*
  kill: kill*|down|drop, zabi*|ubi*|powal*|położy*, jednym ciosem, in 1 hit|blow
  counted: successes|hits|wounds|sukces*|trafień|trafienia|ran
  drawing: draw|draws|drawing|drawn|pull*|pick*|deal|dealt|deck, wyciąg*|ciąg*|wylosow*|losuj*|dobra*|dobier*|tali*
  tries: rolls|throws|tries|attempts|times|flips|tosses|kills|runs|pulls, rzutów|razy|prób|podejściem
  drop_rate: drop|drops|loot|gacha|dropu|dropi*
  spots: pips|dots|spots|oczek|oczka|oczkami
  other_names: w kości|kościach, gra|grze w kości, risk of|that, ryzyko że, army|armies
  not_put_back: >-
    without replacement|replacing, without putting it|them? back, without putting the first? one|card back, not replaced,
    bez zwracania, well? shuffled, at random, random*, losowo
  stat_block: >-
    reach|range? N ft|feet|foot .?, range N / N ft|feet .?, 1 target|creature, zasięg N m|metr*|stóp?, 1 cel, cr N
  one_die: die|kostka|kostkę|kostce|kość|kością, a dice
  some_dice: a dice
  on: on|na
  expect: expect*, spodziewa*
  opponent: enemy|opponent*|his|her|their|he|she|they|target, wróg|wroga|przeciwnik*|on
  among: of|is|them|z|nich
  them: them|nich
  merely: only|just|tylko|wyłącznie
  getting: get|gets|getting, dosta*
  other: other|another, drugiej
  ordinary: fair|standard|regular|normal|ordinary|unbiased, zwykł*|symetryczn*|uczciw*|sześcienn*
  question: what|which|how|when|can|will|jak*|co|czy|któr*
  pips: >-
    face|faces|side|land*|scores|numbered|single|obtain*|turn*|appear*|end*|score|scoring|equal|equals|numbers|cube*|pool,
    sześcienn*|równa|równej|równe|równy|równą|pul*, flip*|toss*,
    card|cards|hand|kart*|ręk*|ręce|inclusive|włącznie|reach*|copy|copies|sure|certain|pewn*,
    wynos*|oczk*|pojaw*|wyjdą|wejdzie|ujrz*|pokaż*|liczba|liczby|liczbę|liczbą
  pip_or_game: oczko|oczku
  flavour: >-
    fire|cold|acid|poison|necrotic|radiant|psychic|force|thunder|lightning|slashing|piercing|bludgeoning,
    fireball|greatsword|longsword|greataxe|rapier|dagger|maul|longbow|sword|axe|bow|potion|smite|sneak,
    str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|concentration,
    stealth|perception|persuasion|athletics|initiative|ability|modifier|mod|bonus|melee|ranged|weapon|spell,
    enemy|target|monster|goblin|orc|dragon|boss|fighter|rogue|wizard|paladin|barbarian|ranger|character,
    spell slots, deal|deals|dealing|round|turn|trait|action|wróg|wroga|przeciwnik*|potw*|cel|celu|smok*|miecz*|topór,
    kul* ognia, ogni*|ognist*|czar*|broń|broni|zręcznoś*|sił*|kondycj*|mądroś*|modyfikator*|premi*|postać
