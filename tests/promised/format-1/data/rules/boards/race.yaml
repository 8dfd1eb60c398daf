format: 1
kind: race
name: Race
length: 10
sides: 4
jumps: {2: 7, 8: 1}
rulesets: {a: {name: A}, b: {name: B, overshoot: win}, c: {name: C, overshoot: bounce}}
simulation: {games: 1000, seed: 2}
