uses: [blackjack]

anchors:
  switch_game: blackjack|bj|blackjacku|blackjacka switch|switchu|switcha, switch blackjack|bj, w|at|in switch|switchu

concepts:
  switching: switch|switching|switched|swap|swapping, zamieni*|zamienia*|zamian*|zamień
  switched_blackjack=natural: >-
    counts? a? switched blackjack*|bj counts|count|is|are? as? a? real|full? blackjack*|natural*,
    blackjack po zamianie to|liczy się? jako? blackjack
  switched_blackjack=21: counts? a? switched blackjack*|bj counts|count|is|are? as? 21, blackjack po zamianie to|liczy się? jako? 21
  thumb: rule of thumb, simple|easy|quick rule|strategy|way, point|points system|list|table, prost* reguł*|zasad*|sposób|sposob*
