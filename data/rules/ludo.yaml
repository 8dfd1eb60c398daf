# yaml-language-server: $schema=../schemas/ludo.json
format: 1

usual: {track: 40, tokens: 4, tries: 3}

house_rules:  # Each changes the usual rules, and is played with the first policy.
  one-try: {name: One try for a six, name_pl: Jedna próba na szóstkę, changes: {tries: 1}}
  one-enters: {name: A one also enters, name_pl: Wyjście także na jedynkę, changes: {one_enters: true}}
  one-out: {name: One token starts out, name_pl: Jeden pionek od razu na starcie, changes: {one_out: true}}
  must-capture: {name: Compulsory capture, name_pl: Obowiązkowe bicie, changes: {must_capture: true}}
  blockades: {name: Blockades, name_pl: Blokady, changes: {blockades: true}}
  safe-starts: {name: Safe start squares, name_pl: Bezpieczne pola startowe, changes: {safe: [0]}}
  inexact-home: {name: Home without an exact throw, name_pl: Do domku bez dokładnego rzutu, changes: {exact_home: false}}
  no-jumping: {name: No jumping at home, name_pl: Bez przeskakiwania w domku, changes: {jump_at_home: false}}
  three-tokens: {name: Three tokens each, name_pl: Po trzy pionki, changes: {tokens: 3}}
  two-tokens: {name: Two tokens each, name_pl: Po dwa pionki, changes: {tokens: 2}}
  schmidt:
    name: Schmidt's German rules
    name_pl: Niemieckie zasady Schmidta
    changes: {one_out: true, tries: 1, must_enter: true}

policies:  # Ways to choose a move. Each of the others plays against the first.
  random: {name: Any token at random, name_pl: Losowy pionek, then: random}
  leader: {name: The front token, name_pl: Pionek na czele, then: front}
  trailer: {name: The back token, name_pl: Pionek z tyłu, then: back}
  capture: {name: "Capture, or else the front token", name_pl: "Bicie, a jeśli się nie da, pionek na czele", first: capture, then: front}
  busy:
    name: Capture, enter, get home, or else the front token
    name_pl: Bicie, wyjście, wejście do domku, a jeśli się nie da, pionek na czele
    first: [capture, enter, home]
    then: front

turn_seconds: 8  # A guess at the pace of a family table. It only turns rounds into minutes.
simulation: {usual_games: 200_000, games: 20_000, seed: 1914}
