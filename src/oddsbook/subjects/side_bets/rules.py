"""`side_bets.yaml`: each bet's cards, outcomes and pay tables."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from oddsbook.core.model import (
    NUMBER_OR_TEXT,
    ByNumber,
    Listed,
    Model,
    Named,
    OneOrMore,
    RuleError,
    RuleFile,
    Seed,
    Slug,
    Text,
    Whole,
    refuse,
    suggestion,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.blackjack.rules import Penetration
from oddsbook.subjects.blackjack.rules.house import Deck, Soft17
from oddsbook.subjects.side_bets.engine.bet import Aces, Bet, Condition, Outcome, Placed, Seen
from oddsbook.subjects.side_bets.engine.combinations import MOST_DECKS, Combination, combinations
from oddsbook.subjects.side_bets.engine.odds import underpaid, with_sums
from oddsbook.subjects.side_bets.engine.pays import LOSE, MOST_PAY, PUSH, read_pay

QUICK_DECKS, QUICK_ROUNDS = 6, 5000


def _outcome_key(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_+-]{0,59}", text):
        raise ValueError(
            f"{text!r} goes into addresses, so it takes up to 60 of a-z, 0-9, -, _ and +; "
            "any other spelling belongs in 'name'"
        )
    return text


def _pay(value: Any) -> float:
    if value is None:
        raise ValueError("has no pay")
    if isinstance(value, float) and (value == LOSE or PUSH <= value <= MOST_PAY):
        return value  # From a program, whose 1.125 is no thousand.
    return read_pay(str(value))


Decks = Annotated[Whole, Field(ge=1, le=MOST_DECKS)]
Pay = Annotated[float, BeforeValidator(_pay), NUMBER_OR_TEXT]
PayTable = Annotated[dict[str, Pay], Field(min_length=1)]


class NamedOutcome(Named):
    """`when` is a condition, or a list of them of which any one will do."""

    when: OneOrMore[Condition]
    #: Unless a pay table lists this outcome, it pays what these others do, added up.
    sum_of: (
        Annotated[Listed[Annotated[str, AfterValidator(str.lower)]], Field(min_length=2)] | None
    ) = None


class SideBet(Named):
    """Its outcomes are listed best first."""

    #: Other names that the search box answers to.
    also: OneOrMore[Text] | None = None
    cards: Seen
    placed: Placed = Placed.BEFORE_DEAL
    aces: Aces = Aces.ONE_OR_ELEVEN
    outcomes: Annotated[
        dict[Annotated[str, AfterValidator(_outcome_key)], NamedOutcome],
        Field(min_length=1, max_length=20),
    ]
    pay_tables: Annotated[dict[Slug, PayTable], Field(min_length=1, max_length=50)]
    #: The pay table that pages lead with, from each number of decks on. Otherwise the first.
    featured: ByNumber[Slug] = {}  # noqa: RUF012 (pydantic copies defaults)
    #: The same for Spanish decks, where it differs.
    featured_spanish: ByNumber[Slug] = {}  # noqa: RUF012

    @property
    def bet(self) -> Bet:
        """This without its names and its pays."""
        outcomes = (Outcome(key, outcome.when) for key, outcome in self.outcomes.items())
        return Bet(self.cards, self.aces, tuple(outcomes), self.placed)

    def featured_at(self, decks: int, deck: Deck = Deck.STANDARD) -> str:
        featured = (deck is Deck.SPANISH and self.featured_spanish) or self.featured
        steps = [step for step in featured if step <= decks]
        return featured[max(steps)] if steps else next(iter(self.pay_tables))

    def pays(self, given: str | Mapping[str, float | str]) -> dict[str, float]:
        """The pay table of this name, or these pays, with any sums that they leave out."""
        if isinstance(given, str):
            if given.lower() not in self.pay_tables:
                raise ValueError(f"no such pay table; {suggestion(given, list(self.pay_tables))}")
            listed = self.pay_tables[given.lower()]
        elif not given:
            raise ValueError("give a pay for at least one outcome")
        else:
            refuse(self._unknown(given))
            listed = TypeAdapter(PayTable).validate_python(given)
        sums = {key: each.sum_of for key, each in self.outcomes.items() if each.sum_of}
        return with_sums(listed, sums, self._possible)

    @cached_property
    def _possible(self) -> list[Combination]:
        return [made for rule in Soft17 for made in combinations(self.bet, rule).possible]

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        refuse([*self._misfits(), *self._misnamed()])
        refuse(self._never_paid())
        return self

    def _misfits(self) -> Iterator[RuleError]:
        if self.cards is Seen.DEALER and self.aces is Aces.ONE:
            yield RuleError("a dealer's ace counts one or eleven", "aces")
        if self.cards is not Seen.DEALER and self.placed is Placed.AFTER_UPCARD:
            yield RuleError("this needs 'cards: dealer'", "placed")
        for key, outcome in self.outcomes.items():
            for at, condition in enumerate(outcome.when):
                for fault in condition.misfits(self.cards):
                    yield RuleError(str(fault), "outcomes", key, "when", at, *fault.path)

    def _unknown(self, outcomes: Iterable[str], *path: str) -> Iterator[RuleError]:
        for outcome in (each for each in outcomes if each not in self.outcomes):
            hint = suggestion(outcome, list(self.outcomes))
            yield RuleError(f"no such outcome as {outcome!r}; {hint}", *path, outcome)

    def _misnamed(self) -> Iterator[RuleError]:
        for key, pays in self.pay_tables.items():
            yield from self._unknown(pays, "pay_tables", key)
        for key, outcome in self.outcomes.items():
            parts = outcome.sum_of or ()
            yield from self._unknown(parts, "outcomes", key, "sum_of")
            if any(self.outcomes[part].sum_of for part in parts if part in self.outcomes):
                yield RuleError("a part of a sum cannot be a sum itself", "outcomes", key, "sum_of")
        for section in ("featured", "featured_spanish"):
            for decks, key in getattr(self, section).items():
                if not 1 <= decks <= MOST_DECKS:
                    yield RuleError(f"a shoe has 1 to {MOST_DECKS} decks", section, str(decks))
                if key not in self.pay_tables:
                    hint = suggestion(key, list(self.pay_tables))
                    yield RuleError(f"no such pay table; {hint}", section, str(decks))

    def _never_paid(self) -> Iterator[RuleError]:
        for key in self.outcomes:
            best = dict.fromkeys(made[0] for made in self._possible if key in made)
            if not best:
                yield RuleError("no cards that this bet sees can make this", "outcomes", key)
            elif key not in best:
                message = (
                    f"any cards that make this also make {' or '.join(best)}, so it is never "
                    "the best: list the outcomes best first"
                )
                yield RuleError(message, "outcomes", key)

    def underpaid(self) -> Iterator[tuple[str, str, str]]:
        """Each pay table, outcome and lower outcome where the better one pays less."""
        for key in self.pay_tables:
            yield from ((key, *pair) for pair in underpaid(self._possible, self.pays(key)))


class Counting(Model):
    """The part-dealt shoes in which a counter's win is measured."""

    penetrations: OneOrMore[Penetration] = (0.5, 0.65, 0.75, 0.85)
    rounds: Annotated[Whole, Field(ge=QUICK_ROUNDS, le=10**6)] = 40_000
    seed: Seed = 1


class SideBetsFile(RuleFile):
    decks: OneOrMore[Decks] = tuple(range(1, MOST_DECKS + 1))
    counting: Counting = Counting()
    bets: Annotated[dict[Slug, SideBet], Field(min_length=1, max_length=50)]

    def warnings(self) -> Iterator[RuleError]:
        for key, bet in self.bets.items():
            for table, better, lower in bet.underpaid():
                message = (
                    f"cards that also make {lower} get this smaller pay, as it is listed first"
                )
                yield RuleError(message, "bets", key, "pay_tables", table, better)

    def quick(self) -> Self:
        """One deck count, and few rounds."""
        decks = min(self.decks, key=lambda decks: abs(decks - QUICK_DECKS))
        return self.but(decks=decks, counting=self.counting.but(rounds=QUICK_ROUNDS))


RULES = RuleFiles(SideBetsFile, needs=("blackjack",))
