"""The columns that several counting tables have."""

from oddsbook.core.columns import with_error
from oddsbook.core.table import Column, Unit
from oddsbook.subjects.blackjack.tables.exact import PENETRATION

SYSTEM = Column("system", Unit.LABEL, "The count system's key in the rule file.")
STRATEGY = Column(
    "strategy",
    Unit.LABEL,
    "basic: the chart. indices: with all its index plays. best: with the best 18, and 4 "
    "surrenders. Or the key of a list in the rule file.",
)
CASE = (SYSTEM, STRATEGY, PENETRATION)
SPREAD = Column("spread", Unit.COUNT, "The top bet allowed, in units. The least is one.")
COUNT = Column(
    "count",
    Unit.COUNT,
    "The true count, or an unbalanced system's running count. The lowest and the highest take in "
    "the rare counts beyond them.",
)
FREQUENCY = Column("frequency", Unit.CHANCE, "The share of rounds that are dealt at this count.")
EV = with_error("ev", Unit.BETS, "The player's expected gain in such a round.")
OTHERS = Column("others", Unit.COUNT, "How many other players there are. They follow the chart.")
HANDS = Column("hands", Unit.COUNT, "How many hands the player has, each with the same bet.")
WIN = with_error("win_per_100", Unit.UNITS, "The expected win in 100 rounds.")
SD = Column("sd_per_100", Unit.UNITS, "The standard deviation of 100 rounds.")
SCORE = with_error(
    "score", Unit.NUMBER, "SCORE: the win in 100 rounds from 10,000, with Kelly bets."
)
BANKROLL = Column("bankroll", Unit.UNITS, "The bankroll.")
START_COUNT = Column(
    "start_count",
    Unit.COUNT,
    "Where the running count starts in a fresh shoe. A balanced system has none, unless the decks "
    "are Spanish.",
    nullable=True,
)
STUDY = Column("study", Unit.LABEL, "Stands for the games that are studied alike.")
