dice: 3
rolls: 2
pools: {most_dice: 2, sides: 4, most_tries: 1}
goals: {twins: {name: Twins, alike: 2}}
cards: {short: {name: Short, boxes: {sixes: {name: Sixes, face: 6}, any: {name: Any}}}}
