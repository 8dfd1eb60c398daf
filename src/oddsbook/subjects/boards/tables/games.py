"""The tables of games with money: duels, games without trading, and whole games."""

from oddsbook.core.columns import GAMES, PLAYERS, POSITION, SEAT, SEED, name_columns, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, GROUP, SIMULATED

DUELS = Table(
    "board_duels",
    title="Duels between groups",
    row="One complete group against another.",
    method=SIMULATED,
    key=(
        BOARD,
        Column("cash", Unit.MONEY, "What each player starts with."),
        GROUP,
        Column("against", Unit.LABEL, "The opponent's group."),
    ),
    values=(
        *with_error("p_win", Unit.CHANCE, "The share of the games that it won."),
        *with_error("p_unfinished", Unit.CHANCE, "The share that reached the turn limit."),
        Column("reserve", Unit.MONEY, "The cash that a player keeps when building."),
        Column("turn_limit", Unit.COUNT, "The most turns that each player has."),
        GAMES,
        SEED,
    ),
)

NO_TRADING = Table(
    "board_no_trading",
    title="Games without trading",
    row="Games in which everybody buys every street that they land on, and nobody trades.",
    method=SIMULATED,
    key=(BOARD, PLAYERS),
    values=(
        *with_error("p_group", Unit.CHANCE, "The share in which anybody completes a group."),
        *with_error(
            "first_round",
            Unit.NUMBER,
            "In those, the mean round of the first complete group.",
            nullable=True,
        ),
        GAMES,
        SEED,
    ),
)


_HOUSE_RULES = Column("house_rules", Unit.LABEL, "The house rules' key in the rule file.")
_POLICY = Column("policy", Unit.LABEL, "The policy's key in the rule file.")
_MATCH = (BOARD, _HOUSE_RULES, PLAYERS)
_WITH_DEFAULTS = "Copied from the rule file, with the defaults of what it leaves out."
_PLAYED = (
    "Simulated under the board's first rule set, by simple programs that follow a policy. All the "
    "house rules and policies are played on the same dice."
)
_UNFINISHED = with_error("p_unfinished", Unit.CHANCE, "The share that reached the round limit.")

GAME_RULES = Table(
    "board_game_rules",
    title="Money and buildings in whole games",
    row="One board that has land for sale. An empty limit is no limit.",
    method=_WITH_DEFAULTS,
    key=(BOARD,),
    values=(
        Column("salary", Unit.MONEY, "What passing the start pays."),
        Column("jail_fine", Unit.MONEY, "What leaving jail costs."),
        Column(
            "bail_double",
            Unit.MONEY,
            "The cost of not sitting out turns, on a double.",
            nullable=True,
        ),
        Column("bail_otherwise", Unit.MONEY, "The same on any other throw.", nullable=True),
        Column("trade_in_jail", Unit.YES_NO, "Whether a prisoner may trade."),
        Column("mortgage", Unit.NUMBER, "The share of its price that mortgaged land raises."),
        Column("interest", Unit.NUMBER, "The interest, as a share of the mortgage."),
        Column("opening_bid", Unit.NUMBER, "The share of the price at which an auction opens."),
        Column("houses", Unit.COUNT, "How many houses the game has.", nullable=True),
        Column("hotels", Unit.COUNT, "How many hotels the game has.", nullable=True),
        Column("houses_a_turn", Unit.COUNT, "The most houses bought in a turn.", nullable=True),
        Column("hotels_a_lap", Unit.COUNT, "The most hotels bought in a lap.", nullable=True),
        Column("one_at_a_time", Unit.YES_NO, "Whether a street gets only one building a turn."),
        Column("auctioned", Unit.YES_NO, "Whether buildings are auctioned when they run short."),
        Column("cash", Unit.MONEY, "What each player starts with."),
        Column("round_limit", Unit.COUNT, "The round after which a game is left unfinished."),
        Column("quiet_rounds", Unit.COUNT, "The rounds without a trade that open a play-out."),
        Column("group_multiplier", Unit.COUNT, "What multiplies a complete group's bare rents."),
    ),
)

HOUSE_RULES = Table(
    "board_house_rules",
    title="House rules of whole games",
    row="One set of house rules.",
    method=_WITH_DEFAULTS,
    key=(BOARD, _HOUSE_RULES),
    values=(
        POSITION,
        *name_columns("The house rules' name."),
        Column("trading", Unit.YES_NO, "Whether players may trade."),
        Column("auctions", Unit.YES_NO, "Whether land that is not bought is auctioned."),
        Column("pot", Unit.COUNT, "The square on which taxes and fines wait.", nullable=True),
        Column("double_salary", Unit.YES_NO, "Whether landing on the start pays twice."),
        Column("cash", Unit.MONEY, "What each player starts with."),
        Column("rounds", Unit.COUNT, "The round after which the richest wins.", nullable=True),
    ),
)

POLICIES = Table(
    "board_policies",
    title="How the simulated players play",
    row="One policy. Everybody plays the first, except in a contest.",
    method=_WITH_DEFAULTS,
    key=(BOARD, _POLICY),
    values=(
        POSITION,
        *name_columns("The policy's name."),
        Column("buys", Unit.LABEL, "What it buys: everything, streets or nothing."),
        Column("reserve", Unit.MONEY, "The cash that it never spends by choice."),
        Column("fears_rent", Unit.YES_NO, "Whether it also keeps the highest rent in hand."),
        Column("mortgages_to_buy", Unit.YES_NO, "Whether it mortgages to buy land."),
        Column("mortgages_to_build", Unit.YES_NO, "Whether it mortgages to build."),
        Column("build_to", Unit.COUNT, "The most houses that it puts on a street; 5 is a hotel."),
        Column("bid", Unit.NUMBER, "Its highest bid, as a share of the price."),
        Column("jail", Unit.LABEL, "What it does in jail: usual, leave, stay or stay-late."),
        Column("trades", Unit.YES_NO, "Whether it trades."),
        Column("haggling", Unit.COUNT, "Two traders share a swap's gain in proportion to this."),
    ),
)

#: What the jobs that play hand to the one that sums up.
TALLIES = Table(
    "game_tallies",
    "The games of one match that had one value of one measure.",
    _PLAYED,
    (
        *_MATCH,
        _POLICY,
        Column("shard", Unit.COUNT, "The job that played them."),
        Column("measure", Unit.LABEL, "What is counted."),
        Column("value", Unit.COUNT, "Its value."),
    ),
    (GAMES,),
)

WHOLE_GAMES = Table(
    "board_whole_games",
    title="The length of whole games",
    row=(
        "Games between so many players under one set of house rules. A length is over all the "
        "games, so it is empty where too many of them never end."
    ),
    method=_PLAYED,
    key=_MATCH,
    values=(
        *_UNFINISHED,
        *with_error("median_rounds", Unit.NUMBER, "The median number of rounds.", nullable=True),
        *with_error(
            "median_turns", Unit.NUMBER, "The same in turns, of all the players.", nullable=True
        ),
        *with_error(
            "long_rounds", Unit.NUMBER, "The rounds that one game in ten passes.", nullable=True
        ),
        *with_error(
            "long_turns", Unit.NUMBER, "The same in turns, of all the players.", nullable=True
        ),
        *with_error(
            "first_out", Unit.NUMBER, "The median round of the first bankruptcy.", nullable=True
        ),
        *with_error("swaps", Unit.NUMBER, "The mean number of swaps."),
        GAMES,
        SEED,
    ),
)

LENGTHS = Table(
    "board_whole_game_lengths",
    title="Whole games, round by round",
    row="The games that are over by one round.",
    method=_PLAYED,
    key=(*_MATCH, Column("rounds", Unit.COUNT, "The number of rounds.")),
    values=with_error("p_over", Unit.CHANCE, "The share of the games that are over by then."),
)

SEATS = Table(
    "board_whole_game_seats",
    title="Each seat's chance in whole games",
    row="One seat. The seats' wins and the unfinished games add up to one.",
    method=_PLAYED,
    key=(*_MATCH, SEAT),
    values=(
        *with_error("p_win", Unit.CHANCE, "The share of the games that it won."),
        *with_error("p_first_group", Unit.CHANCE, "The share in which it had the first group."),
    ),
)

FIRST_GROUPS = Table(
    "board_first_groups",
    title="Winning with the first complete group",
    row="One group, as a game's first complete one. Where a swap completes two, both count.",
    method=_PLAYED,
    key=(*_MATCH, GROUP),
    values=(
        *with_error("p_first", Unit.CHANCE, "The share of the games in which it came first."),
        *with_error("p_win", Unit.CHANCE, "The share of those that its owner won.", nullable=True),
    ),
)

CONTESTS = Table(
    "board_policy_contests",
    title="Policy against policy",
    row="One player with this policy, against others who all play another. They open in turn.",
    method=_PLAYED,
    key=(*_MATCH, _POLICY, Column("against", Unit.LABEL, "The other players' policy.")),
    values=(
        *with_error("p_win", Unit.CHANCE, "The share of the games that it won."),
        *with_error("p_ahead", Unit.CHANCE, "The same, with the richest winning unfinished games."),
        *_UNFINISHED,
        GAMES,
        SEED,
    ),
)
