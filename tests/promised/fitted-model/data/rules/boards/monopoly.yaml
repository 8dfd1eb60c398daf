# yaml-language-server: $schema=../../schemas/board.json
# Monopoly, the US edition of 2008-2021, with the UK names. The name is its owner's trademark.
# The facts were compared across four public implementations. Older UK sets have other cards.
format: 1
name: Monopoly
currency: $

rules:
  doubles: move-each-throw
  doubles_to_jail: 3
  card_chaining: true

rulesets:  # The first is the main one.
  short-jail:
    name: Pay to leave jail
    name_pl: Kaucja od razu
  long-jail:
    name: Throw for a double
    name_pl: Czekanie na dublet
    jail_policy: throw

money:
  cash: 1500
  salary: 200
  jail_fine: 50
  group_multiplier: 2
  railway_rents: [25, 50, 100, 200]
  utility_multipliers: [4, 10]

buildings: {houses: 32, hotels: 12}

house_rules:  # For whole games. The others are compared with the first.
  standard: {name: Standard rules, name_pl: Zwykłe zasady}
  no-trading: {name: No trading, name_pl: Bez handlu, trading: false}
  no-auctions: {name: No auctions, name_pl: Bez licytacji, auctions: false}
  parking-pot: {name: Money on the parking square, name_pl: Pula na parkingu, pot: 21}
  double-salary:
    name: Double salary on Go
    name_pl: Podwójna premia na Starcie
    double_salary: true
  half-cash: {name: Half the starting cash, name_pl: Połowa gotówki na start, cash: 750}
  double-cash: {name: Twice the starting cash, name_pl: Podwójna gotówka na start, cash: 3000}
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
  never-trade: {name: Never trade, name_pl: Nigdy nie handluj, trades: false}
  beginner:  # How often this one wins is the measure of luck.
    name: Beginner
    name_pl: Nowicjusz
    reserve: 500
    bid: 0
    haggling: 1

whole_games: {round_limit: 500, games: 3000, contests: 800}

verdicts: {fitted: 1500, checked: 16, play_outs: 400}

duels: {cash: [250, 750, 1500, 3000], reserve: 100, turn_limit: 300, games: 2500}

simulation:
  moves: 10_000_000
  seed: 1935

groups:
  brown: {name: Brown, name_pl: Brązowe, colour: "#8d5a35"}
  light-blue: {name: Light blue, name_pl: Błękitne, colour: "#8fd0f0"}
  pink: {name: Pink, name_pl: Różowe, colour: "#d9479b"}
  orange: {name: Orange, name_pl: Pomarańczowe, colour: "#f08a1c"}
  red: {name: Red, name_pl: Czerwone, colour: "#d93a2f"}
  yellow: {name: Yellow, name_pl: Żółte, colour: "#f2c500"}
  green: {name: Green, name_pl: Zielone, colour: "#3a9e4d"}
  dark-blue: {name: Dark blue, name_pl: Granatowe, colour: "#2f55b8"}

squares:  # Rents are bare, with one to four houses, and with a hotel.
  - {name: Go, name_pl: Start, kind: start}  # 1
  - {name: Mediterranean Avenue, also: Old Kent Road, kind: street, group: brown,  # 2
     price: 60, house_cost: 50, rents: [2, 10, 30, 90, 160, 250]}
  - {name: Community Chest, name_pl: Kasa Społeczna, kind: card, deck: community-chest}  # 3
  - {name: Baltic Avenue, also: Whitechapel Road, kind: street, group: brown,  # 4
     price: 60, house_cost: 50, rents: [4, 20, 60, 180, 320, 450]}
  - {name: Income Tax, name_pl: Podatek dochodowy, kind: tax, tax: 200}  # 5
  - {name: Reading Railroad, also: King's Cross Station, kind: railway, price: 200}  # 6
  - {name: Oriental Avenue, also: The Angel Islington, kind: street, group: light-blue,  # 7
     price: 100, house_cost: 50, rents: [6, 30, 90, 270, 400, 550]}
  - {name: Chance, name_pl: Szansa, kind: card, deck: chance}  # 8
  - {name: Vermont Avenue, also: Euston Road, kind: street, group: light-blue,  # 9
     price: 100, house_cost: 50, rents: [6, 30, 90, 270, 400, 550]}
  - {name: Connecticut Avenue, also: Pentonville Road, kind: street, group: light-blue,  # 10
     price: 120, house_cost: 50, rents: [8, 40, 100, 300, 450, 600]}
  - {name: Jail, name_pl: Więzienie, kind: jail}  # 11
  - {name: St. Charles Place, also: Pall Mall, kind: street, group: pink,  # 12
     price: 140, house_cost: 100, rents: [10, 50, 150, 450, 625, 750]}
  - {name: Electric Company, name_pl: Elektrownia, kind: utility, price: 150}  # 13
  - {name: States Avenue, also: Whitehall, kind: street, group: pink,  # 14
     price: 140, house_cost: 100, rents: [10, 50, 150, 450, 625, 750]}
  - {name: Virginia Avenue, also: Northumberland Avenue, kind: street, group: pink,  # 15
     price: 160, house_cost: 100, rents: [12, 60, 180, 500, 700, 900]}
  - {name: Pennsylvania Railroad, also: Marylebone Station, kind: railway, price: 200}  # 16
  - {name: St. James Place, also: Bow Street, kind: street, group: orange,  # 17
     price: 180, house_cost: 100, rents: [14, 70, 200, 550, 750, 950]}
  - {name: Community Chest, name_pl: Kasa Społeczna, kind: card, deck: community-chest}  # 18
  - {name: Tennessee Avenue, also: Marlborough Street, kind: street, group: orange,  # 19
     price: 180, house_cost: 100, rents: [14, 70, 200, 550, 750, 950]}
  - {name: New York Avenue, also: Vine Street, kind: street, group: orange,  # 20
     price: 200, house_cost: 100, rents: [16, 80, 220, 600, 800, 1000]}
  - {name: Free Parking, name_pl: Bezpłatny parking, kind: plain}  # 21
  - {name: Kentucky Avenue, also: Strand, kind: street, group: red,  # 22
     price: 220, house_cost: 150, rents: [18, 90, 250, 700, 875, 1050]}
  - {name: Chance, name_pl: Szansa, kind: card, deck: chance}  # 23
  - {name: Indiana Avenue, also: Fleet Street, kind: street, group: red,  # 24
     price: 220, house_cost: 150, rents: [18, 90, 250, 700, 875, 1050]}
  - {name: Illinois Avenue, also: Trafalgar Square, kind: street, group: red,  # 25
     price: 240, house_cost: 150, rents: [20, 100, 300, 750, 925, 1100]}
  - {name: B. & O. Railroad, also: Fenchurch St Station, kind: railway, price: 200}  # 26
  - {name: Atlantic Avenue, also: Leicester Square, kind: street, group: yellow,  # 27
     price: 260, house_cost: 150, rents: [22, 110, 330, 800, 975, 1150]}
  - {name: Ventnor Avenue, also: Coventry Street, kind: street, group: yellow,  # 28
     price: 260, house_cost: 150, rents: [22, 110, 330, 800, 975, 1150]}
  - {name: Water Works, name_pl: Wodociągi, kind: utility, price: 150}  # 29
  - {name: Marvin Gardens, also: Piccadilly, kind: street, group: yellow,  # 30
     price: 280, house_cost: 150, rents: [24, 120, 360, 850, 1025, 1200]}
  - {name: Go To Jail, name_pl: Idź do więzienia, kind: go-to-jail}  # 31
  - {name: Pacific Avenue, also: Regent Street, kind: street, group: green,  # 32
     price: 300, house_cost: 200, rents: [26, 130, 390, 900, 1100, 1275]}
  - {name: North Carolina Avenue, also: Oxford Street, kind: street, group: green,  # 33
     price: 300, house_cost: 200, rents: [26, 130, 390, 900, 1100, 1275]}
  - {name: Community Chest, name_pl: Kasa Społeczna, kind: card, deck: community-chest}  # 34
  - {name: Pennsylvania Avenue, also: Bond Street, kind: street, group: green,  # 35
     price: 320, house_cost: 200, rents: [28, 150, 450, 1000, 1200, 1400]}
  - {name: Short Line, also: Liverpool Street Station, kind: railway, price: 200}  # 36
  - {name: Chance, name_pl: Szansa, kind: card, deck: chance}  # 37
  - {name: Park Place, also: Park Lane, kind: street, group: dark-blue,  # 38
     price: 350, house_cost: 200, rents: [35, 175, 500, 1100, 1300, 1500]}
  - {name: Luxury Tax, name_pl: Domiar podatkowy, also: Super Tax, kind: tax, tax: 100}  # 39
  - {name: Boardwalk, also: Mayfair, kind: street, group: dark-blue,  # 40
     price: 400, house_cost: 200, rents: [50, 200, 600, 1400, 1700, 2000]}

decks:
  community-chest:
    - {effect: move-to, to: 1}
    - {effect: go-to-jail}
    - {effect: get-out-of-jail}
    - {effect: collect-from-each, amount: 10}
    - {effect: repairs, per_house: 40, per_hotel: 115}
    - {effect: pay, amount: 100}
    - {effect: pay, amount: 50}
    - {effect: pay, amount: 50}
    - {effect: collect, amount: 200}
    - {effect: collect, amount: 100}
    - {effect: collect, amount: 100}
    - {effect: collect, amount: 100}
    - {effect: collect, amount: 50}
    - {effect: collect, amount: 25}
    - {effect: collect, amount: 20}
    - {effect: collect, amount: 10}
  chance:
    - {effect: move-to, to: 1}
    - {effect: move-to, to: 6}
    - {effect: move-to, to: 12}
    - {effect: move-to, to: 25}
    - {effect: move-to, to: 40}
    - {effect: move-to-next, kind: railway, rent_times: 2}
    - {effect: move-to-next, kind: railway, rent_times: 2}
    - {effect: move-to-next, kind: utility, throw_times: 10}
    - {effect: move-by, steps: -3}
    - {effect: go-to-jail}
    - {effect: get-out-of-jail}
    - {effect: repairs, per_house: 25, per_hotel: 100}
    - {effect: pay-each, amount: 50}
    - {effect: pay, amount: 15}
    - {effect: collect, amount: 150}
    - {effect: collect, amount: 50}
