"""A board file: a board whose cards have been checked by moving a token."""

from typing import Self

from pydantic import model_validator

from oddsbook.boards.movement import endless_draws
from oddsbook.boards.rules import Board
from oddsbook.model import RuleError


class BoardFile(Board):
    @model_validator(mode="after")
    def _cards_come_to_an_end(self) -> Self:
        for key, rules in self.rulesets.items():
            for spot in endless_draws(self, rules):
                message = (
                    f"under '{key}', the cards drawn on square {spot.square + 1} "
                    "send a token round for ever"
                )
                raise RuleError(message, "decks", str(spot.deck))
        return self
