"""The pack and the house rules of one game of oczko."""

from typing import Annotated, NamedTuple

from pydantic import Field

from oddsbook.core.hands import TARGET
from oddsbook.core.model import Choice, Model, OrWritten, Whole

ACE, PICTURES = "A", ("J", "Q", "K")
CARDS = (*map(str, range(2, 11)), *PICTURES, ACE)
#: So many cards, all of them pictures, are a special hand.
PICTURES_TO_WIN = 5
MOST_POINTS = 11

Deck = Annotated[Whole, Field(ge=4, le=208)]
BankerStands = Annotated[Whole, Field(gt=MOST_POINTS, le=TARGET)]


class Ties(Choice):
    """Who takes the stake when the totals are equal."""

    BANKER = "banker"
    PUSH = "push"
    PLAYER = "player"


class TwoAces(Choice):
    """What two aces do, as either side's first two cards."""

    WIN = "win"
    TWENTY_ONE = "21"
    BUST = "bust"


#: A rule file has 21 as a number.
WrittenTwoAces = Annotated[TwoAces, OrWritten(lambda _: {"const": 21})]


class FivePictures(Choice):
    """Whether five cards that are all pictures win at once, for either side."""

    YES = "yes"
    NO = "no"


class Player21(Choice):
    """The player's 21 wins at once, or stands and is compared with the banker's total."""

    WINS = "wins"
    COMPARED = "compared"


class Rules(Model):
    deck: Deck = 36
    banker_stands: BankerStands = 17
    ties: Ties = Ties.BANKER
    two_aces: WrittenTwoAces = TwoAces.WIN
    five_pictures: FivePictures = FivePictures.YES
    player_21: Player21 = Player21.WINS


class Pack(NamedTuple):
    """It has `copies` of each of its `cards`, which count `points`."""

    cards: tuple[str, ...]
    points: tuple[int, ...]
    copies: int

    @property
    def size(self) -> int:
        return len(self.cards) * self.copies
