# yaml-language-server: $schema=../schemas/counting.json
format: 1

systems:  # What each card adds to the count: the ace, then 2 to 10.
  hi-lo:     {name: Hi-Lo,     tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]}
  ko:        {name: KO,        tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]}
  hi-opt-1:  {name: Hi-Opt I,  tags: [0, 0, 1, 1, 1, 1, 0, 0, 0, -1]}
  hi-opt-2:  {name: Hi-Opt II, tags: [0, 1, 1, 2, 2, 1, 1, 0, 0, -2]}
  omega-2:   {name: Omega II,  tags: [0, 1, 1, 2, 2, 2, 1, 0, -1, -2]}
  zen:       {name: Zen,       tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2]}
  halves:    {name: Halves,    tags: [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]}

index_system: hi-lo  # The pages lead with it, and it gets index plays in every game.

any_table:  # Every classic rule set is counted too, from one simulated game for each deck count.
  systems: [hi-lo]  # Each system here adds about 30 seconds to a build on two cores.
  rounds_factor: 4
# Lists of your own are simulated beside the book's, and get index cards.
# index_sets:
#   my-card:
#     system: hi-lo
#     plays:
#       - {play: insurance, at_or_above: 3}
#       - {hand: hard 16, upcard: 10, play: stand, at_or_above: 0}
#       - {hand: hard 13, upcard: 2, play: hit, below: -1}
#       - {hand: pair 10, upcard: 6, play: split}  # At each game's own best index.

spreads: [4, 8, 12, 16]  # The top bet, in units. The least is always one.
risks: [0.01, 0.05, 0.135]  # The risks of ruin that bankrolls are given for.

seats:  # What a game that is studied deeply is also dealt with.
  others: [2, 5]  # Other players at the table.
  hands: [2, 3]  # Hands of one player.

# Rounds an hour by the number of players, for the trip planner. The figures are Jim Kilby's.
pace: {1: 209, 2: 139, 3: 105, 4: 84, 5: 70, 6: 60, 7: 52}

removal:  # Games that get effects of removal. Betting correlations are against the first.
  - {decks: 1, double_after_split: false}
  - {decks: 6}
  - {decks: 6, soft_17: hit}
