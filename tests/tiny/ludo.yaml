usual: {track: 8, tokens: 2}
policies: {any: {name: Any}}
simulation: {usual_games: 200, games: 100}
