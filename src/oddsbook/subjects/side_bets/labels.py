"""What the tables take from `side_bets.yaml` as it is written."""

from itertools import product

from oddsbook.core.catalogue import Labels
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.blackjack.rules.house import Deck
from oddsbook.subjects.side_bets import tables
from oddsbook.subjects.side_bets.rules import SideBetsFile


def labels(rules: RuleFolder) -> Labels:
    file = rules.one(SideBetsFile)
    return {
        tables.BETS: [
            {"bet": key, "position": at, **bet.names()}
            | {"also": bet.also and " | ".join(bet.also), "cards": bet.cards.value}
            | {"placed": bet.placed.value}
            for at, (key, bet) in enumerate(file.bets.items(), start=1)
        ],
        tables.OUTCOME_NAMES: [
            {"bet": key, "outcome": outcome, "position": at, **named.names()}
            | {"sum_of": named.sum_of and " ".join(named.sum_of)}
            for key, bet in file.bets.items()
            for at, (outcome, named) in enumerate(bet.outcomes.items(), start=1)
        ],
        tables.PAY_TABLES: [
            {"bet": key, "pay_table": table, "decks": decks, "position": at}
            | {"featured": table == bet.featured_at(decks)}
            | {"featured_spanish": table == bet.featured_at(decks, Deck.SPANISH)}
            for (key, bet), decks in product(file.bets.items(), file.decks)
            for at, table in enumerate(bet.pay_tables, start=1)
        ],
    }
