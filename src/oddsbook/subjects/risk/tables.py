"""The tables of Risk."""

from dataclasses import replace

from oddsbook.core.catalogue import Catalogue, Highlight, joins_to
from oddsbook.core.columns import COPIED
from oddsbook.core.table import Column, Table, Unit

_ATTACKERS = Column(
    "attackers", Unit.COUNT, "The armies that may fight. One more stays behind on their territory."
)
_DEFENDERS = Column("defenders", Unit.COUNT, "The armies that defend.")
_CONQUER = Column("p_conquer", Unit.CHANCE, "The chance that the last defender falls.")
_FOUGHT = "Exact. Each side throws all the dice that it may, until one side has no armies to fight."

RULES = Table(
    "risk_rules",
    title="The dice of Risk",
    row="The rules that the other tables of Risk follow.",
    method=COPIED,
    key=(
        Column("attack_dice", Unit.COUNT, "The most dice that the attacker throws."),
        Column("defence_dice", Unit.COUNT, "The most dice that the defender throws."),
    ),
    values=(
        Column("sides", Unit.COUNT, "The sides of each die."),
        Column("ties", Unit.LABEL, "Who wins a tie: defender or attacker."),
    ),
)

THROWS = Table(
    "risk_throws",
    title="One throw in Risk",
    row="One result of one throw.",
    method="Exact: every way that the dice can fall is counted.",
    key=(
        Column("attack_dice", Unit.COUNT, "The dice that the attacker throws."),
        Column("defence_dice", Unit.COUNT, "The dice that the defender throws."),
        Column("attacker_loses", Unit.COUNT, "The armies that the attacker loses."),
    ),
    values=(
        Column("defender_loses", Unit.COUNT, "The armies that the defender loses."),
        Column("ways", Unit.COUNT, "The ways that this can happen."),
        Column("out_of", Unit.COUNT, "All the ways that the dice can fall."),
        Column("p", Unit.CHANCE, "Its chance."),
    ),
)

OTHER_THROWS = replace(
    THROWS,
    name="risk_other_throws",
    title="One throw in Risk, with more dice in defence",
    row="One result of one throw, with more dice in defence than the rule file has.",
)

BATTLES = Table(
    "risk_battles",
    title="Battles in Risk",
    row="One battle.",
    method=_FOUGHT,
    key=(_ATTACKERS, _DEFENDERS),
    values=(
        _CONQUER,
        Column("attackers_left_mean", Unit.NUMBER, "The mean attackers left after a conquest."),
        Column("attackers_left_low", Unit.COUNT, "Under one conquest in ten leaves fewer."),
        Column("attackers_left_high", Unit.COUNT, "At most one conquest in ten leaves more."),
        Column("defenders_left_mean", Unit.NUMBER, "The mean defenders left if the attack fails."),
        Column("defenders_left_low", Unit.COUNT, "Under one failure in ten leaves fewer."),
        Column("defenders_left_high", Unit.COUNT, "At most one failure in ten leaves more."),
    ),
)

ENDINGS = Table(
    "risk_endings",
    title="Armies left after a battle in Risk",
    row="One way that a battle can end.",
    method=_FOUGHT,
    key=(
        _ATTACKERS,
        _DEFENDERS,
        Column("attackers_left", Unit.COUNT, "The attackers left, without the one that stayed."),
        Column("defenders_left", Unit.COUNT, "The defenders left."),
    ),
    values=(Column("p", Unit.CHANCE, "Its chance."),),
    large=True,
)

NEEDED = Table(
    "risk_needed",
    title="Attackers needed in Risk",
    row="The fewest attackers who have a given chance against so many defenders.",
    method=_FOUGHT,
    key=(_DEFENDERS, Column("percent", Unit.COUNT, "The chance that is wanted, in per cent.")),
    values=(_ATTACKERS, _CONQUER),
)

CATALOGUE = Catalogue(
    {"risk": (BATTLES, NEEDED, ENDINGS, THROWS, OTHER_THROWS, RULES)},
    joins=joins_to(BATTLES, ENDINGS),
    highlights=(
        Highlight(
            BATTLES, "p_conquer", "Risk, {attackers} against {defenders}, chance of conquest"
        ),
        Highlight(NEEDED, "attackers", "Risk, attackers needed for {percent}% against {defenders}"),
    ),
    headline=(BATTLES,),
)
