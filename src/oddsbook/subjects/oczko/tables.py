"""The tables of oczko."""

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import COPIED, SEED, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin

_DECK = Column("deck", Unit.COUNT, "The cards in the pack.")
RULES = (
    _DECK,
    Column("banker_stands", Unit.COUNT, "The lowest total on which the banker stops."),
    Column("ties", Unit.LABEL, "Who wins with equal totals: banker, player, or push for neither."),
    Column("two_aces", Unit.LABEL, "What two aces do as the first two cards: win, 21 or bust."),
    Column("five_pictures", Unit.LABEL, "Whether five cards that are all pictures win: yes or no."),
    Column("player_21", Unit.LABEL, "The player's 21 wins at once, or is compared."),
)
_EXACT = "Exact, over every hand of the player's and of the banker's from one shuffled pack."
_TOTAL = Column("total", Unit.COUNT, "The points in the player's hand.")
_CHOICE = (
    Column("play", Unit.LABEL, "The better choice: stand or draw."),
    Column("stand", Unit.BETS, "The player's average gain from stopping."),
    Column("draw", Unit.BETS, "The player's average gain from drawing, and then playing on."),
    Column("p_bust", Unit.CHANCE, "The chance that the next card takes the hand over 21."),
)
_CHART_GAIN = "The average gain in a round of a player who follows the chart by totals."

PACKS = Table(
    "oczko_packs",
    title="Packs for oczko",
    row="One card of one pack.",
    method=COPIED,
    key=(_DECK, Column("card", Unit.LABEL, "The card: 2 to 10, J, Q, K or A.")),
    values=(
        Column("points", Unit.COUNT, "What it counts."),
        Column("copies", Unit.COUNT, "How many of it the pack has."),
        Column("position", Unit.COUNT, "Its place in the pack, from the lowest rank."),
    ),
)

GAMES = Table(
    "oczko_games",
    title="Games of oczko",
    row="One set of rules.",
    method=_EXACT,
    key=RULES,
    values=(
        Column("usual", Unit.YES_NO, "Whether these are the rules that others are compared with."),
        Column(
            "gain",
            Unit.BETS,
            "The player's average gain in a round, with the best play for the very cards held. "
            "The banker gains what the player loses.",
        ),
        Column("p_win", Unit.CHANCE, "The chance that this player wins a round."),
        Column("p_push", Unit.CHANCE, "The chance that the stake is returned."),
        Column("p_lose", Unit.CHANCE, "The chance that the banker wins."),
        Column("p_two_aces", Unit.CHANCE, "The chance that the first two cards are aces."),
        Column("gain_chart", Unit.BETS, _CHART_GAIN),
    ),
)

CHARTS = Table(
    "oczko_charts",
    title="When to stop in oczko",
    row="One set of rules, and a total that leaves the player a choice.",
    method=(
        "Exact, for a player who follows the chart. Each figure is an average over the hands with "
        "that total, by how often they are held."
    ),
    key=(*RULES, _TOTAL),
    values=_CHOICE,
    large=True,
)

HANDS = Table(
    "oczko_hands",
    title="Hands of oczko",
    row="One hand that leaves the player a choice, under the usual rules with each pack.",
    method="Exact, with the best play for the very cards held.",
    key=(*RULES, Column("cards", Unit.LABEL, "The player's cards, between spaces.")),
    values=(_TOTAL, *_CHOICE),
    large=True,
)

_CHECKED = {
    "gain": (Unit.BETS, _CHART_GAIN),
    "p_win": (Unit.CHANCE, "The chance that this player wins a round."),
}

CHECKS = Table(
    "oczko_checks",
    title="Oczko, dealt from shuffled packs",
    row="The usual rules with one pack, or those with one more rule changed.",
    method="Exact; and simulated by dealing cards to a player who follows the chart.",
    key=RULES,
    values=(
        Column("rounds", Unit.COUNT, "How many rounds were dealt."),
        SEED,
        *(
            column
            for name, (unit, meaning) in _CHECKED.items()
            for column in (
                Column(name, unit, meaning),
                *with_error(f"{name}_simulated", unit, "The same figure, simulated."),
            )
        ),
    ),
)

CATALOGUE = Catalogue(
    {"oczko": (GAMES, CHARTS, HANDS, CHECKS, PACKS)},
    twins=tuple(Twin(CHECKS, f"{name}_simulated", name) for name in _CHECKED),
    joins=joins_to(GAMES, CHARTS, HANDS, CHECKS),
    highlights=(Highlight(GAMES, "gain", "Oczko, the player's gain", percent=True),),
    headline=(GAMES,),
)
