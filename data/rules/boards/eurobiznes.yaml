# yaml-language-server: $schema=../../schemas/board.json
# Eurobiznes (Labo, Poland). The name is its owner's trademark.
# The facts were compared across several public fan implementations and a photograph of a board;
# no full rulebook was seen. The layout, prices, rents and the cards that move a token are well
# supported. Card amounts are less so.
format: 1
name: Eurobiznes
also: Eurobusiness
currency: $

rules:  # A player sits out the two turns in jail: the early exit is poorly attested.
  doubles: sum-then-move
  doubles_to_jail: 2
  turns_missed: 2

rulesets:  # The first is the main one.
  classic:
    name: Classic
    name_pl: Klasyczne
  no-special-squares:
    name: No special squares
    name_pl: Bez pól specjalnych
    special_squares: false
  chained-cards:
    name: Chained cards
    name_pl: Karta po karcie
    card_chaining: true
  always-draw:
    name: Always draw
    name_pl: Zawsze ciągnij kartę
    card_chaining: true
    pay_or_draw: draw

money:
  cash: 3000
  salary: 400
  rent_in_jail: false
  trade_in_jail: false
  bail: {double: 100, otherwise: 400}  # Only a policy with `jail: leave` pays it.
  opening_bid: 50
  group_multiplier: 2
  railway_rents: [50, 100, 200, 400]
  utility_multipliers: [10, 20]

buildings:
  houses: 32
  hotels: 12
  houses_a_turn: 3
  hotels_a_lap: 3
  one_at_a_time: true
  auctioned: false  # No source tells of an auction when buildings run short.

house_rules:  # For whole games. The others are compared with the first.
  standard: {name: Standard rules, name_pl: Zwykłe zasady}
  no-trading: {name: No trading, name_pl: Bez handlu, trading: false}
  no-auctions: {name: No auctions, name_pl: Bez licytacji, auctions: false}
  parking-pot: {name: Money on the parking square, name_pl: Pula na parkingu, pot: 21}
  double-salary:
    name: Double salary on Start
    name_pl: Podwójna premia na Starcie
    double_salary: true
  half-cash: {name: Half the starting cash, name_pl: Połowa gotówki na start, cash: 1500}
  double-cash: {name: Twice the starting cash, name_pl: Podwójna gotówka na start, cash: 6000}
  timed: {name: Timed game, name_pl: Gra na czas, rounds: 30}

policies:  # Everybody plays the first. Each other one then tries its luck against it.
  usual: {name: Usual player, name_pl: Zwykły gracz}
  buy-everything:
    name: Buy everything, mortgage to buy more, then trade
    name_pl: Kupuj wszystko, zastawiaj, by kupić więcej, potem handluj
    reserve: 0
    mortgages_to_buy: true
  mortgage-to-build:
    name: Mortgage to build
    name_pl: Zastawiaj, by budować
    mortgages_to_build: true
  three-houses: {name: Stop at three houses, name_pl: Poprzestań na trzech domach, build_to: 3}
  stay-in-jail:
    name: Stay in jail late in the game
    name_pl: Pod koniec gry siedź w więzieniu
    jail: stay-late
  pay-bail: {name: Always pay to leave jail, name_pl: Zawsze wykupuj się z więzienia, jail: leave}
  never-trade: {name: Never trade, name_pl: Nigdy nie handluj, trades: false}
  beginner:  # How often this one wins is the measure of luck.
    name: Beginner
    name_pl: Nowicjusz
    reserve: 1000
    bid: 0
    haggling: 1

# With 28,000 games, the standard error of a seat's chance is under 0.3 points.
whole_games: {round_limit: 500, games: 28_000, main_contests: 8000, contests: 2000}

duels: {cash: [500, 1500, 3000, 6000], reserve: 200, turn_limit: 300, games: 2500}

simulation:
  moves: 10_000_000
  seed: 1983

groups:
  greece: {name: Grecja, name_en: Greece, reputation: good-early, colour: "#f2c500"}
  italy: {name: Włochy, name_en: Italy, colour: "#d93a2f"}
  spain: {name: Hiszpania, name_en: Spain, colour: "#2f7fd1"}
  england: {name: Anglia, name_en: England, reputation: best, colour: "#f08a1c"}
  benelux: {name: Benelux, colour: "#3a9e4d"}
  sweden: {name: Szwecja, name_en: Sweden, colour: "#9257c2"}
  west-germany: {name: RFN, name_en: West Germany (RFN), colour: "#8d5a35"}
  austria: {name: Austria, reputation: waste, colour: "#6b7280"}

squares:  # Rents are bare, with one to four houses, and with a hotel.
  - {name: Start, kind: start}  # 1
  - {name: Saloniki, name_en: Thessaloniki, kind: street, group: greece,  # 2
     price: 120, house_cost: 100, rents: [10, 40, 120, 360, 640, 900]}
  - {name: Szansa, name_en: Chance, kind: card, deck: blue}  # 3
  - {name: Ateny, name_en: Athens, kind: street, group: greece,  # 4
     price: 120, house_cost: 100, rents: [10, 40, 120, 360, 640, 900]}
  - {name: Parking strzeżony, name_en: Guarded car park, kind: tax, tax: 400}  # 5
  - {name: Linie Kolejowe Południowe, name_en: Southern Railway, kind: railway, price: 400}  # 6
  - {name: Neapol, name_en: Naples, kind: street, group: italy,  # 7
     price: 200, house_cost: 100, rents: [15, 60, 180, 540, 800, 1100]}
  - {name: Szansa, name_en: Chance, kind: card, deck: red}  # 8
  - {name: Mediolan, name_en: Milan, kind: street, group: italy,  # 9
     price: 200, house_cost: 100, rents: [15, 60, 180, 540, 800, 1100]}
  - {name: Rzym, name_en: Rome, kind: street, group: italy,  # 10
     price: 240, house_cost: 100, rents: [20, 80, 200, 600, 900, 1200]}
  - {name: Więzienie, name_en: Jail, kind: jail}  # 11
  - {name: Barcelona, kind: street, group: spain,  # 12
     price: 280, house_cost: 200, rents: [20, 100, 300, 900, 1250, 1500]}
  - {name: Elektrownia atomowa, name_en: Nuclear power station, kind: utility, price: 300}  # 13
  - {name: Sewilla, name_en: Seville, kind: street, group: spain,  # 14
     price: 280, house_cost: 200, rents: [20, 100, 300, 900, 1250, 1500]}
  - {name: Madryt, name_en: Madrid, kind: street, group: spain,  # 15
     price: 320, house_cost: 200, rents: [25, 120, 360, 1000, 1400, 1800]}
  - {name: Linie Kolejowe Zachodnie, name_en: Western Railway, kind: railway, price: 400}  # 16
  - {name: Liverpool, kind: street, group: england,  # 17
     price: 360, house_cost: 200, rents: [30, 140, 400, 1100, 1500, 1900]}
  - {name: Szansa, name_en: Chance, kind: card, deck: blue}  # 18
  - {name: Glasgow, kind: street, group: england,  # 19
     price: 360, house_cost: 200, rents: [30, 140, 400, 1100, 1500, 1900]}
  - {name: Londyn, name_en: London, kind: street, group: england,  # 20
     price: 400, house_cost: 200, rents: [35, 160, 440, 1200, 1600, 2000]}
  - {name: Darmowy parking, name_en: Free parking, kind: plain}  # 21
  - {name: Rotterdam, kind: street, group: benelux,  # 22
     price: 440, house_cost: 300, rents: [35, 180, 500, 1400, 1750, 2100]}
  - {name: Szansa, name_en: Chance, kind: card, deck: red}  # 23
  - {name: Bruksela, name_en: Brussels, kind: street, group: benelux,  # 24
     price: 440, house_cost: 300, rents: [35, 180, 500, 1400, 1750, 2100]}
  - {name: Amsterdam, kind: street, group: benelux,  # 25
     price: 480, house_cost: 300, rents: [40, 200, 600, 1500, 1850, 2200]}
  - {name: Linie Kolejowe Północne, name_en: Northern Railway, kind: railway, price: 400}  # 26
  - {name: Malmö, kind: street, group: sweden,  # 27
     price: 520, house_cost: 300, rents: [45, 220, 660, 1600, 1950, 2300]}
  - {name: Göteborg, name_en: Gothenburg, kind: street, group: sweden,  # 28
     price: 520, house_cost: 300, rents: [45, 220, 660, 1600, 1950, 2300]}
  - {name: Sieć wodociągów, name_en: Waterworks, kind: utility, price: 300}  # 29
  - {name: Sztokholm, name_en: Stockholm, kind: street, group: sweden,  # 30
     price: 560, house_cost: 300, rents: [50, 240, 720, 1700, 2050, 2400]}
  - {name: Idziesz do więzienia, name_en: Go to jail, kind: go-to-jail}  # 31
  - {name: Frankfurt, kind: street, group: west-germany,  # 32
     price: 600, house_cost: 400, rents: [55, 260, 780, 1900, 2200, 2550]}
  - {name: Kolonia, name_en: Cologne, kind: street, group: west-germany,  # 33
     price: 600, house_cost: 400, rents: [55, 260, 780, 1900, 2200, 2550]}
  - {name: Szansa, name_en: Chance, kind: card, deck: blue}  # 34
  - {name: Bonn, kind: street, group: west-germany,  # 35
     price: 640, house_cost: 400, rents: [60, 300, 900, 2000, 2400, 2800]}
  - {name: Linie Kolejowe Wschodnie, name_en: Eastern Railway, kind: railway, price: 400}  # 36
  - {name: Szansa, name_en: Chance, kind: card, deck: red}  # 37
  - {name: Innsbruck, kind: street, group: austria,  # 38
     price: 700, house_cost: 400, rents: [70, 350, 1000, 2200, 2600, 3000]}
  - {name: Podatek od wzbogacenia, name_en: Wealth tax, kind: tax, tax: 200}  # 39
  - {name: Wiedeń, name_en: Vienna, kind: street, group: austria,  # 40
     price: 800, house_cost: 400, rents: [100, 400, 1200, 2800, 3400, 4000]}

decks:
  blue:
    - {effect: move-to, to: 1}
    - {effect: move-to, to: 40, salary: false}
    - {effect: go-to-jail}
    - {effect: get-out-of-jail}
    - {effect: pay-or-draw, amount: 20, deck: red}
    - {effect: collect-from-each, amount: 20}
    - {effect: pay, amount: 400}
    - {effect: pay, amount: 20}
    - {effect: pay, amount: 20}
    - {effect: collect, amount: 400}
    - {effect: collect, amount: 200}
    - {effect: collect, amount: 200}
    - {effect: collect, amount: 200}
    - {effect: collect, amount: 50}
    - {effect: collect, amount: 40}
    - {effect: collect, amount: 20}
  red:
    - {effect: move-to, to: 1}
    - {effect: move-to, to: 7}
    - {effect: move-to, to: 15, salary: false}
    - {effect: move-to, to: 24}
    - {effect: move-to, to: 36}
    - {effect: move-by, steps: -3}
    - {effect: go-to-jail}
    - {effect: get-out-of-jail}
    - {effect: repairs, per_house: 50, per_hotel: 200}
    - {effect: repairs, per_house: 80, per_hotel: 230}
    - {effect: pay, amount: 300}
    - {effect: pay, amount: 40}
    - {effect: pay, amount: 30}
    - {effect: collect, amount: 300}
    - {effect: collect, amount: 200}
    - {effect: collect, amount: 100}
