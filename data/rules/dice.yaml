# The rolls that the book lists: every number of dice with every number of sides.
format: 1
families:
  - dice: 1-12
    sides: [4, 6, 8, 10, 12, 20, 100]
