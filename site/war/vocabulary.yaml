names:
  game: war|wojna|wojnę|wojny|wojnie

concepts:
  cards: N card|cards|kart*
  cards=52: full|whole deck, pełn*|cał* tali*
  cards=24: od dziewiąt*|9
  jokers: N joker*|dżoker*
  jokers=0: no|without|bez joker*|dżoker*
  jokers=2: joker*|dżoker*
  face_down: >-
    N card|cards? face? down cards?, N card|cards? facedown, N kart*? zakryt* kart*?
  return_order=random: shuffl*|mix*|random*, tasow*|tasuj*|losow*
  return_order=winner-first: winner* card? first, karta zwycięzcy
  return_order=loser-first: loser* card? first, karta przegranego
  short=last-card: last card, ostatni* kart*
  aces: >-
    all? N of? the? aces|ace|asy|asów|asa|asami|asem, wszystk* N asy|asami
  aces=0: no|without|bez any|żadn*? ace|aces|asów|asa, nie mam żadn*|ani? 1? asa|asów
  aces=4: all|every the? aces|ace, wszystk* asy|asami, komplet asów
  endless: >-
    forever, for ever, never|ever|always|not end*|finish*|stop*, endless*, infinite*, loop*, neverending,
    nieskończon*, wiecznie, bez końca, zapętl*, nigdy? się? nie skończy*|kończy*,
    kiedyś|kiedykolwiek|zawsze się? skończy*|kończy*
  tricks: tricks|rounds|turns|battles|flips|hands|moves, lew|lewy|rund|tur|ruchów
  draw: draw|tie, remis*
  quicker: >-
    faster|quicker|shorter|shorten*|speed*|sooner|quickest|fastest|shortest, skróc*|skrac*|przyspiesz*|szybciej|krócej

hints:
  me: i|me|my|mam|ja|mnie|dostałem|dostałam|wygram
  him: opponent*, other player, he|she|they|brother|sister|friend|son|daughter|kid, przeciwnik*|rywal*|on|ona|brat|siostra|wygra
  about: >-
    card|cards|deck|last|lasts|long|minutes|end|ends|finish*|rule|rules|house|dealt|hold*|start*|children|old,
    kart*|karcian*|tali*|minut*|zasad*|skończy*|kończy*|ręce|rozdani*
