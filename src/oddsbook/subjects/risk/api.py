"""Risk in `oddsbook.api`."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from oddsbook.core.calls import checked
from oddsbook.core.model import Whole
from oddsbook.subjects.risk.engine import (
    Dice,
    RiskBattle,
    RiskCampaign,
    Rules,
    Side,
    Sides,
    battle,
    campaign,
    needed,
)

_Armies = Annotated[Whole, Field(ge=1, le=1000)]
_Ties = Literal["defender", "attacker"]


@checked
def risk_battle(
    attackers: _Armies,
    defenders: _Armies,
    *,
    attack_dice: Dice = 3,
    defence_dice: Dice = 2,
    sides: Sides = 6,
    ties: _Ties = "defender",
) -> RiskBattle:
    """A battle to the end. The army that stays behind is not among the `attackers`."""
    rules = Rules(attack_dice=attack_dice, defence_dice=defence_dice, sides=sides, ties=Side(ties))
    return battle(rules, attackers, defenders)


@checked
def risk_campaign(
    attackers: _Armies,
    defenders: Annotated[Sequence[_Armies], Field(min_length=1, max_length=1000)],
    *,
    stop_at: Annotated[Whole, Field(ge=0, le=1000)] = 0,
    attack_dice: Dice = 3,
    defence_dice: Dice = 2,
    sides: Sides = 6,
    ties: _Ties = "defender",
) -> RiskCampaign:
    """An attack on these territories in turn. One army stays in each that is taken.

    No throw begins with `stop_at` attackers or fewer, so the last may leave fewer than that.
    """
    rules = Rules(attack_dice=attack_dice, defence_dice=defence_dice, sides=sides, ties=Side(ties))
    return campaign(rules, attackers, defenders, stop_at)


@checked
def risk_attackers_needed(
    defenders: _Armies,
    chance: Annotated[float, Field(gt=0, lt=1)],
    *,
    attack_dice: Dice = 3,
    defence_dice: Dice = 2,
    sides: Sides = 6,
    ties: _Ties = "defender",
) -> int:
    """The fewest attackers who conquer with this chance. One more army must stay behind."""
    rules = Rules(attack_dice=attack_dice, defence_dice=defence_dice, sides=sides, ties=Side(ties))
    [(_, _, attackers, _)] = needed(rules, range(defenders, defenders + 1), [chance])
    return attackers
