"""The dice tables."""

import polars as pl

from oddsbook.core.catalogue import Abridged, Catalogue, Highlight, Tables, joins_to
from oddsbook.core.table import Column, Table, Unit

_ROLL = Column("roll", Unit.LABEL, "The roll in canonical notation, such as 2d6.")

OUTCOMES = Table(
    "dice_outcomes",
    title="The chance of every total",
    row="One total of one roll. An exploding roll stops where under 1e-12 is left in p_above.",
    method="Exact. Ways are counted in whole numbers, and each chance is rounded once from them.",
    key=(_ROLL, Column("total", Unit.COUNT, "The total that the roll shows.")),
    values=(
        Column("ways", Unit.DIGITS, "How many outcomes give this total."),
        Column(
            "out_of",
            Unit.DIGITS,
            "How many equally likely outcomes there are, or else the least common denominator.",
        ),
        Column("p_exactly", Unit.CHANCE, "The chance of exactly this total."),
        Column("p_at_least", Unit.CHANCE, "The chance of this total or more."),
        Column("p_at_most", Unit.CHANCE, "The chance of this total or less."),
        Column("p_above", Unit.CHANCE, "The chance of more than this total."),
        Column("p_below", Unit.CHANCE, "The chance of less than this total."),
    ),
    large=True,
)

SUMMARY = Table(
    "dice_summary",
    title="The mean and spread of each roll",
    row="One roll.",
    method="Exact, from the roll's whole distribution.",
    key=(_ROLL,),
    values=(
        Column("slug", Unit.LABEL, "The roll as page addresses spell it."),
        Column("page", Unit.YES_NO, "Whether it has a page."),
        Column("name_en", Unit.LABEL, "The name on English pages.", nullable=True, free_text=True),
        Column("name_pl", Unit.LABEL, "The name on Polish pages.", nullable=True, free_text=True),
        Column("dice", Unit.COUNT, "How many dice are rolled, in a plain sum.", nullable=True),
        Column("sides", Unit.COUNT, "How many sides each of them has.", nullable=True),
        Column("lowest", Unit.COUNT, "The lowest total."),
        Column(
            "highest", Unit.COUNT, "The highest total. An exploding roll has none.", nullable=True
        ),
        Column("mean", Unit.NUMBER, "The mean total."),
        Column(
            "mean_exact",
            Unit.LABEL,
            "The mean as a fraction, unless exploding dice leave it known to only 12 digits.",
            nullable=True,
        ),
        Column("sd", Unit.NUMBER, "The standard deviation of the total."),
        Column("modes", Unit.LABEL, "The most likely totals, with spaces between them."),
        *(
            Column(
                name,
                Unit.COUNT,
                "A percentile: the least total that this share of rolls do not pass.",
            )
            for name in ("p05", "p25", "median", "p75", "p95")
        ),
    ),
)

_DIE = Column("die", Unit.LABEL, "The name that a roll writes in square brackets.")
_OF_A_FACE = (
    Column("weight", Unit.COUNT, "How often it comes up, beside the other faces."),
    Column("even", Unit.YES_NO, "Whether the weights only count equally likely sides."),
)

FACES = Table(
    "dice_faces",
    title="Named dice",
    row="One face of a die that the rule file names.",
    method="From the rule file.",
    key=(_DIE, Column("face", Unit.COUNT, "The number on the face.")),
    values=_OF_A_FACE,
)

SYMBOLS = Table(
    "dice_symbols",
    title="Named dice with symbols",
    row="One face of a die that the rule file names, where any face has a symbol.",
    method="From the rule file.",
    key=(
        _DIE,
        Column(
            "face", Unit.LABEL, "Any number on the face, and its symbols, joined by plus signs."
        ),
    ),
    values=_OF_A_FACE,
)

LOOKUPS = Table(
    "dice_lookups",
    title="Lookup tables of the ready questions",
    row="One case of one ready question.",
    method="Exact, from the question as it is written here.",
    key=(
        Column("lookup", Unit.LABEL, "The ready question, as its page's address spells it."),
        Column(
            "setting",
            Unit.LABEL,
            "How the d20 is rolled, the trait's modifier, the least face that rolls again, the "
            "save (7 is none), or the wanted cards and the size of the deck.",
        ),
        Column(
            "size",
            Unit.COUNT,
            "The attack bonus, the trait die's sides, the roll to hit, or the number of dice, "
            "cards drawn or tries.",
        ),
        Column(
            "target",
            Unit.COUNT,
            "The armour class, the total or the successes needed, a band's lowest face (7 for a "
            "critical), the roll to wound, the wanted cards needed, or the N of a try that "
            "succeeds one time in N.",
        ),
    ),
    values=(
        Column("assumed", Unit.LABEL, "The damage, or the number of attacks.", nullable=True),
        Column("question", Unit.LABEL, "The question in canonical notation."),
        Column("p", Unit.CHANCE, "The chance that it holds."),
        _ROLL,
        Column("mean", Unit.NUMBER, "The mean total."),
    ),
)


def _with_pages(tables: Tables) -> pl.DataFrame:
    rolls = tables[SUMMARY].filter("page")
    return tables[OUTCOMES].join(rolls, on="roll", how="semi", maintain_order="left")


CATALOGUE = Catalogue(
    groups={"dice": (OUTCOMES, SUMMARY, FACES, SYMBOLS, LOOKUPS)},
    parts=(SUMMARY.unlabelled("page", "name_en", "name_pl"),),
    joins=joins_to(SUMMARY, OUTCOMES),
    highlights=(Highlight(SUMMARY, "mean", "{roll}, mean total"),),
    headline=(SUMMARY, OUTCOMES, LOOKUPS),
    abridged={OUTCOMES: Abridged(_with_pages)},
)
