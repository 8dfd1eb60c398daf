format: 1
dice: {loaded: {faces: [1, 2, 3], weights: [1, 0.5, 1/6]}}
families: {dice: 2-3, sides: [6, loaded], modifiers: r1, keep: [highest, lowest], pages: true}
rolls: [2d6+3, {roll: 2d20kh1, name: A, name_en: B, name_pl: C}]
