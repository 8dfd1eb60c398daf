"""Oczko in `oddsbook.api`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from oddsbook.core.calls import checked, rules_in
from oddsbook.core.hands import TARGET
from oddsbook.subjects.oczko.engine.exact import Game
from oddsbook.subjects.oczko.engine.game import BankerStands, Deck, Pack
from oddsbook.subjects.oczko.rules import OczkoFile

_Ties = Literal["banker", "push", "player"]
_TwoAces = Literal["win", "21", "bust"]
_FivePictures = Literal["yes", "no"]
_Player21 = Literal["wins", "compared"]
_POLISH_LETTERS = {"W": "J", "D": "Q"}


@dataclass(frozen=True)
class OczkoOdds:
    """Its figures are those of the table `oczko_games`."""

    gain: float
    p_win: float
    p_push: float
    p_lose: float
    p_two_aces: float
    gain_chart: float
    #: For each total that leaves a choice: `stand` or `draw`.
    chart: dict[int, str]


@dataclass(frozen=True)
class OczkoHand:
    """Its figures are those of the table `oczko_hands`. A hand that leaves no choice stands."""

    total: int
    play: str
    stand: float
    draw: float | None
    p_bust: float | None


def _game(file: str | Path | None, **given: object) -> Game:
    found = rules_in(file, "oczko", OczkoFile)
    rules = found.usual.but(**{rule: value for rule, value in given.items() if value is not None})
    return Game(found.pack(rules.deck), rules)


def _held(cards: str | Sequence[str | int], pack: Pack) -> tuple[int, ...]:
    written = cards.replace(",", " ").split() if isinstance(cards, str) else map(str, cards)
    counts = Counter(_POLISH_LETTERS.get(card.upper(), card.upper()) for card in written)
    for card, count in counts.items():
        if card not in pack.cards:
            raise ValueError(f"cards: this pack has no {card!r}, only {' '.join(pack.cards)}")
        if count > pack.copies:
            raise ValueError(f"cards: this pack has only {pack.copies} of {card!r}")
    if counts.total() < 2:
        raise ValueError("cards: a hand has at least two, such as 'K 9'")
    return tuple(counts[card] for card in pack.cards)


@checked
def oczko_odds(
    *,
    deck: Deck | None = None,
    banker_stands: BankerStands | None = None,
    ties: _Ties | None = None,
    two_aces: _TwoAces | None = None,
    five_pictures: _FivePictures | None = None,
    player_21: _Player21 | None = None,
    file: str | Path | None = None,
) -> OczkoOdds:
    """What a player gains in a round of oczko, and when to stop.

    The packs, and any rule that is left out, come from the rule `file`, or else from the one that
    comes with Oddsbook.
    """
    game = _game(
        file,
        deck=deck,
        banker_stands=banker_stands,
        ties=ties,
        two_aces=two_aces,
        five_pictures=five_pictures,
        player_21=player_21,
    )
    return OczkoOdds(
        *game.results(game.best),
        p_two_aces=game.p_two_aces,
        gain_chart=game.results(game.by_chart(game.chart)).gain,
        chart={line.total: line.play for line in game.chart},
    )


@checked
def oczko_hand(
    cards: str | Sequence[str | int],
    *,
    deck: Deck | None = None,
    banker_stands: BankerStands | None = None,
    ties: _Ties | None = None,
    two_aces: _TwoAces | None = None,
    five_pictures: _FivePictures | None = None,
    player_21: _Player21 | None = None,
    file: str | Path | None = None,
) -> OczkoHand:
    """What stopping and drawing gain with these `cards`, such as "K 9". See `oczko_odds`."""
    game = _game(
        file,
        deck=deck,
        banker_stands=banker_stands,
        ties=ties,
        two_aces=two_aces,
        five_pictures=five_pictures,
        player_21=player_21,
    )
    hand = game.hands.index.get(_held(cards, game.hands.pack))
    if hand is None:
        raise ValueError(f"cards: these come to more than {TARGET}, so the round is lost")
    if not game.chooses[hand]:
        return OczkoHand(int(game.hands.totals[hand]), "stand", float(game.stand[hand]), None, None)
    choice = game.choice(hand)
    return OczkoHand(choice.total, choice.play, choice.stand, choice.draw, choice.p_bust)
