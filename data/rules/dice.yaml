# yaml-language-server: $schema=../schemas/dice.json
format: 1

dice:  # Named dice, rolled as 2d[loaded].
  loaded: {faces: [1, 2, 3, 4, 5, 6], weights: [1, 1, 1, 1, 1, 3]}
  average: {faces: [2, 3, 3, 4, 4, 5]}
  attack: {faces: [hit, hit, hit, crit, focus, focus, blank, blank]}

families:  # Every combination is in the tables. The calculator needs none of them.
  - {dice: 1-12, sides: [4, 6, 8, 10, 12, 20, 100], pages: true}
  - {dice: 1-50, sides: [2, 3, 4, 6, 8, 10, 12, 20, 30]}
  - {dice: 1-20, sides: 100}
  - {dice: 1, sides: 2-20}
  - {dice: 1-12, sides: [F, loaded, average]}
  - {dice: 2-12, sides: 4-20, keep: [highest, lowest]}
  - {dice: 1-12, sides: [4, 6, 8, 10, 12, 20], modifiers: [r1, r<=2, ro1, ro<=2]}
  - {dice: 1-10, sides: [4, 6, 8, 10, 12, 20], modifiers: "!"}
  - {dice: 2-3, sides: [4, 6, 8, 10, 12], modifiers: "!", keep: [highest, lowest]}
  - {dice: 2-4, sides: [6, 20], modifiers: [r1, ro1], keep: [highest, lowest]}
  - {dice: 1-30, sides: 6, modifiers: [cs>=2, cs>=3, cs>=4, cs>=5, cs>=6]}
  - {dice: 1-20, sides: 10, modifiers: [cs>=4, cs>=5, cs>=6, cs>=7, cs>=8, cs>=9, cs>=10]}
  - {dice: 1-20, sides: 10, modifiers: [xcs>=8, x>=9cs>=8, x>=8cs>=8, cs>=6f1, cs>=8f1]}
  - {dice: 1-20, sides: 6, modifiers: [xcs>=5, ro1cs>=3, ro1cs>=4]}
  - {dice: 2-6, sides: [6, 10], modifiers: x, keep: highest}
  - {dice: 1-8, sides: [6, 8, 10, 12], modifiers: [min2, min3]}
  - {dice: 1-12, sides: [6, 8, 10], modifiers: [/2, "*2"]}

rolls:  # Each gets a page.
  - {roll: 4d6kh3, name: Ability score, name_pl: Losowanie cechy}
  - {roll: 2d20kh1, name: Advantage, name_pl: Ułatwienie}
  - {roll: 2d20kl1, name: Disadvantage, name_pl: Utrudnienie}
  - {roll: 4dF, name: Fate dice, name_pl: Kości Fate}
  - {roll: 1d2, name: Coin, name_pl: Moneta}
  - {roll: "2d[loaded]", name: Loaded dice, name_pl: Obciążone kości}
  - {roll: 3d20kh1, name: Best of three, name_pl: Najlepsza z trzech}
  - {roll: 1d6r1, name: Rerolling ones, name_pl: Przerzut jedynek}
  - {roll: 2d6ro<=2, name: Great Weapon Fighting, name_pl: Walka wielką bronią}
  - {roll: 1d6!, name: Exploding die, name_pl: Eksplodująca kość}
  - {roll: 2d6!kh1, name: Better of two exploding dice, name_pl: Lepsza z dwóch eksplodujących}
  - {roll: 10d10cs>=8, name: Counting successes, name_pl: Liczenie sukcesów}
  - {roll: 7d10xcs>=8, name: Pool with tens again, name_pl: Pula z dorzutem za dziesiątki}
  - {roll: "max(1d8!, 1d6!)", name: Trait and wild die, name_pl: Cecha z kością figury}
  - {roll: 10*1d6+1d6, name: Tens and units, name_pl: Dziesiątki i jedności}
  - {roll: 3d20dh1dl1, name: Middle of three d20s, name_pl: Środkowa z trzech k20}
  - {roll: alike(5d6), name: Most alike of five dice, name_pl: Najwięcej jednakowych z pięciu kości}
  - {roll: alike(6d6), name: Most alike of six dice, name_pl: Najwięcej jednakowych z sześciu kości}
  - {roll: run(5d6), name: Longest straight of five dice, name_pl: Najdłuższy strit z pięciu kości}
  - {roll: abs(1d6-1d6), name: Difference of two dice, name_pl: Różnica dwóch kości}
  - 2d6+1d8+3
  - 1d6-1d6
