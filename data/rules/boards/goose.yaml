# yaml-language-server: $schema=../../schemas/board.json
# The Game of the Goose, under the Dutch rules that Groote, Wiedijk and Zantema analysed.
format: 1
kind: race
name: Game of the Goose
name_pl: Gra w gęś
length: 63
roll: 2d6
most_players: 6

openings: {3+6: 26, 4+5: 53}  # From the start, a 9 would fly over the geese to the end.
repeat: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59]  # The geese.
jumps: {6: 12, 42: 30, 58: 0}
miss: {19: 1}
hold: [31, 52]

square_names:
  6: {name: Bridge, name_pl: Most}
  19: {name: Inn, name_pl: Gospoda}
  31: {name: Well, name_pl: Studnia}
  42: {name: Maze, name_pl: Labirynt}
  52: {name: Prison, name_pl: Więzienie}
  58: {name: Death, name_pl: Śmierć}

rulesets:  # The first is the main one.
  classic: {name: Classic rules, name_pl: Zasady klasyczne, overshoot: bounce, meeting: cancel}
  shared: {name: Shared squares, name_pl: Wspólne pola, overshoot: bounce}
  swap: {name: Swap places, name_pl: Zamiana miejsc, overshoot: bounce, meeting: swap}
  maze-37:
    {name: Maze leads to 37, name_pl: Labirynt cofa na 37, overshoot: bounce, meeting: cancel, jumps: {42: 37}}
  short-hold:
    name: Free after three turns
    name_pl: Wyjście po trzech turach
    overshoot: bounce
    meeting: cancel
    longest_hold: 3

simulation: {games: 200_000, seed: 1597}
