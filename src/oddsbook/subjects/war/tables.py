"""The tables of War."""

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import SEED, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin

RULES = (
    Column("cards", Unit.COUNT, "The cards in the deck, without any jokers."),
    Column("jokers", Unit.COUNT, "The jokers that are added. They beat aces."),
    Column("face_down", Unit.COUNT, "The cards that each player lays face down in a war."),
    Column(
        "return_order",
        Unit.LABEL,
        "How won cards go under the pile: random, winner-first, loser-first or player-one-first.",
    ),
    Column("short", Unit.LABEL, "With too few cards for a war: loses, or last-card to fight on."),
)
_GAMES = Column("games", Unit.COUNT, "How many games were played.")
_PLAYED = "Simulated. Each game is played until it ends or a position comes back."
_MEAN_TRICKS = "The mean number of tricks in a game that ends. A war and its sequels are one trick."
_CHANCES = {
    "p_win": "The chance that player one wins.",
    "p_draw": "The chance of a draw: both run out of cards in one war.",
    "p_unfinished": "The chance of a loop, which never ends.",
}
_LENGTHS = {
    "mean_tricks": _MEAN_TRICKS,
    "median_tricks": "Half of all games are over by this trick. Null if too many never end.",
    "mean_minutes": "The mean minutes of a game that ends.",
    "median_minutes": "Half of all games are over in these minutes. Null if too many never end.",
    "long_minutes": "Nine games in ten are over in these minutes. Null if too many never end.",
}

GAMES = Table(
    "war_games",
    title="Games of War",
    row="One set of rules.",
    method=_PLAYED,
    key=RULES,
    values=(
        Column("usual", Unit.YES_NO, "Whether these are the rules that others are compared with."),
        _GAMES,
        SEED,
        Column("trick_seconds", Unit.COUNT, "The seconds allowed for a trick without a war."),
        Column("war_seconds", Unit.COUNT, "The seconds allowed for a trick with a war."),
        *(
            c
            for name, text in _LENGTHS.items()
            for c in with_error(name, Unit.NUMBER, text, nullable=True)
        ),
        *(c for name, text in _CHANCES.items() for c in with_error(name, Unit.CHANCE, text)),
    ),
)

LENGTHS = Table(
    "war_lengths",
    title="How soon War is over",
    row="One set of rules and a time.",
    method=_PLAYED,
    key=(*RULES, Column("minutes", Unit.COUNT, "The minutes since the deal.")),
    values=with_error("p_over", Unit.CHANCE, "The share of all games that are over by then."),
)

ACES = Table(
    "war_aces",
    title="Winning War by the aces dealt",
    row="One set of rules and a number of aces.",
    method=_PLAYED,
    key=(*RULES, Column("aces", Unit.COUNT, "The aces that player one is dealt.")),
    values=(
        _GAMES,
        *with_error("p_win", Unit.CHANCE, _CHANCES["p_win"]),
        *with_error(
            "p_win_if_over", Unit.CHANCE, "The same among the games that end.", nullable=True
        ),
    ),
)


def _twins(name: str, unit: Unit, meaning: str) -> tuple[Column, ...]:
    simulated = with_error(f"{name}_simulated", unit, "The same figure, simulated.")
    return (Column(name, unit, meaning), *simulated)


TINY_DECKS = Table(
    "war_tiny_decks",
    title="War with tiny decks",
    row="One set of rules, with a deck that is small enough to solve.",
    method="Exact, as a Markov chain over every position; and simulated as the real decks are.",
    key=RULES,
    values=(
        _GAMES,
        SEED,
        *_twins("mean_tricks", Unit.NUMBER, _MEAN_TRICKS),
        *(c for name, text in _CHANCES.items() for c in _twins(name, Unit.CHANCE, text)),
    ),
)

CATALOGUE = Catalogue(
    {"war": (GAMES, LENGTHS, ACES, TINY_DECKS)},
    twins=tuple(Twin(TINY_DECKS, f"{name}_simulated", name) for name in ("mean_tricks", *_CHANCES)),
    joins=joins_to(GAMES, LENGTHS, ACES),
    highlights=(Highlight(GAMES, "median_minutes", "War, minutes in a typical game"),),
    noisy={ACES: ("games",)},
    headline=(GAMES,),
)
