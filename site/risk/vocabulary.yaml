lists:
  ARMIES: army|armies|troop|troops|units|men|soldiers|guys|infantry|armi*|wojsk*|jednost*|żołnierz*|oddział*

names:
  game: risk|risiko|ryzyko|ryzyku|ryzyka
  armies: army|armies|troop|troops|armi*|wojsk*|żołnierz*, attackers|defenders, obrońców

anchors:
  attackers: >-
    N ARMIES? attackers|attacker|atakując*, N attacking ARMIES?, N ARMIES? w ataku, N ARMIES attacking
  defenders: >-
    N ARMIES? defenders|defender|obrońc*|broniąc*, N defending|enemy ARMIES?, N ARMIES? w obronie,
    N ARMIES defending
  defenders=1: lone|single|sole defender|defending ARMIES?, samotn* obrońc*

concepts:
  territory: >-
    on|in my|the? territory|country, na moim|swoim? terytorium|polu, 1 stays|staying|left behind,
    1 must|has? to? stay* behind|home?, leav* 1 behind, 1 musi? zostaje|zostać, zostawi* 1,
    including|counting the 1 that? stays|staying|left? behind?
  all_attack: not counting|including the 1 that? stays|staying|left? behind?
  territories: N territories|countries|regions|terytori*|kraj*|pola|pól, N enemy|adjacent|kolejn* territories|countries|terytori*|kraj*
  stop_at: >-
    stop*|quit*|retreat* if|when|once? i|im|we? am|are|have|get|reach|drop|fall? down? at|to|with? N ARMIES? or? fewer|less? left?,
    until i|im|we? am|are|have? down? to? N ARMIES? left?,
    przerw*|przeryw*|wycof*|kończę|zatrzym*|stop się? atak? COMMA? gdy|kiedy|jak|przy|na zosta*? mi? N ARMIES?
  defence_dice: >-
    N defen* dice, N dice in|for|on the? defen*, defen* rolls|throws|has|uses|gets|with|rolling|throwing|using|can up|roll? to? N dice,
    N kości|kostk*|kośćmi w? obron*, obrońc*|obron* rzuca|ma|z N kości|kostk*|kośćmi
  defence_dice=3: italian rules|risiko|version?, włosk* zasad*|wersj*
  left: left, remain*, surviv*, zostanie|zostaje|pozostanie|przeżyje

hints:
  attack: attack*|invad*|atak*|zaatak*|napada*|nacier*
  defend: defend*|defen*|broni*|obron*
  defending: defending
  i_defend: bronię|bronimy
  attacked: attacked|invaded, atakowan*
  attacked_by: attacked|invaded by, attacks|attacking me|us, atakowan* przez, atakuje|atakują mnie|nas, mnie atakuje|atakują
  attacker: attacker|invader|atakujący|napastnik
  defender: defender|obrońca
  conquering: conquer*|captur*|take|takes|taking, podbi*|podbój|zdob*|przejm*
  chain: chain|campaign|path|sequence|next|then, łańcuch*|kampani*|potem|następnie|oraz, 1 after another
  one_each: 1 each|apiece
  per: po
  each: each|both|każd*|obie|obaj, 1 each|apiece
  me: i|im|my|me|mam|moje|moich|mnie|mając
  him: he|hes|his|she|they|their|opponent*|enemy|on|przeciwnik*|wróg|wroga|rywal*
  holding: hold*|surviv*|repel*|obronię|obronić|utrzyma*|odeprze*, defenders chance*|odds, szans* obrońcy|obrony
  needed: need*|enough|require*|potrzeb*|trzeba|muszę|wystarcz*
  favourite: favou*|favor*|advantage|edge|better|przewag*|lepiej|faworyt*
  battle: >-
    battle*|fight*|conquer*|captur*|beat|take|territor*|country|board|blitz|even|equal|sure|safe*|side|sides|sit*,
    bitw*|walk*|podbi*|zdoby*|pokona*|terytori*|kraj*|planszow*|pewn*|oba|stron*|kill*
