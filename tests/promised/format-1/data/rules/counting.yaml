format: 1
systems: {halves: {name: Halves, tags: [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]}}
index_system: halves
spreads: [4, 8]
risks: 0.1
removal: {decks: 2}
