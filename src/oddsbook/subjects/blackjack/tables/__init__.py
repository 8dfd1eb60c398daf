"""The blackjack tables."""

import polars as pl
import polars.selectors as columns

from oddsbook.core.catalogue import Abridged, Catalogue, Highlight, Join, Tables, joins_to
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin
from oddsbook.subjects.blackjack.tables import exact, variants
from oddsbook.subjects.blackjack.tables.exact import CHARTS, EDGES, EFFECTS, GAMES
from oddsbook.subjects.blackjack.tables.simulated import (
    BATCH_RESULTS,
    RUN_RESULTS,
    RUN_TABLES,
    RUNS,
)

#: A run with a cut card has no exact twin.
_FRESH_SHOES = {"penetration": 0.0}
_SHARED_ROWS = (
    *(CHARTS, exact.CELLS, exact.HAND_VALUES, exact.OPTIONS, exact.SPLITS),
    *(exact.DEALER, exact.DEALER_TOTALS, exact.BUSTS, exact.TOTALS, exact.INSURANCE),
)
_PLAYS = tuple(
    Column(upcard, Unit.LABEL, f"The play against this upcard. {CHARTS.values[0].meaning}")
    for upcard in exact.UPCARDS
)


def _named_charts(tables: Tables) -> pl.DataFrame:
    """Each named game's chart as it is printed: a row for a hand, and a column for an upcard."""
    games = tables[GAMES].join(tables[EDGES], on="variant").sort("position")
    hands = [f"{kind} {label}" for kind, labels in exact.CHART_ROWS.items() for label in labels]
    charts = tables[CHARTS].pivot("upcard", index=["chart_key", "hand"], values="play")
    charts = charts.sort(pl.col("hand").cast(pl.Enum(hands)))
    rows = games.join(charts, on="chart_key", maintain_order="left_right")
    return rows.select("game", "hand", *exact.UPCARDS)


def _without_keys(table: Table) -> Abridged:
    return Abridged(lambda tables: tables[table].drop(columns.ends_with("_key")))


CATALOGUE = Catalogue(
    groups={
        "blackjack": (
            *(*exact.SHOE_TABLES, exact.HABITS, GAMES, EFFECTS),
            *(*variants.VARIANTS, variants.SUITED),
            *(variants.GAMES, variants.FAMILIES, variants.BONUSES),
        ),
        "simulation": RUN_TABLES,
    },
    parts=(BATCH_RESULTS,),
    # The stated errors are what the approximation of split rounds leaves.
    twins=(
        Twin(RUNS, "edge", "edge_basic", where=_FRESH_SHOES),
        Twin(RUNS, "luck", 0.0),
        Twin(RUNS, "sd", "sd_basic", stated_error=0.002, where=_FRESH_SHOES),
        Twin(RUN_RESULTS, "p_simulated", "p", stated_error=5e-4),
    ),
    joins=(
        *joins_to(EDGES, exact.RESULTS, exact.EXTRAS, exact.HABITS, GAMES),
        *joins_to(RUNS, GAMES, variants.GAMES),
        *joins_to(variants.EDGES, variants.RESULTS, variants.GAMES),
        *joins_to(variants.FAMILIES, variants.EDGES),
        *(Join(variants.EDGES, (table.key[0].name,), table) for table in variants.VARIANTS.shared),
        Join(variants.EDGES, ("hand_key",), variants.SUITED),
        *(Join(EDGES, (table.key[0].name,), table) for table in _SHARED_ROWS),
        *(Join(table, ("variant",), RUNS) for table in RUN_TABLES if table is not RUNS),
        Join(EDGES, ("play_key",), exact.EXCEPTIONS),
        Join(EFFECTS, ("baseline",), EDGES),
    ),
    highlights=(
        Highlight(EDGES, "edge_basic", "{game}, house edge", via=GAMES, percent=True),
        Highlight(
            variants.EDGES, "edge_basic", "{game}, house edge", via=variants.GAMES, percent=True
        ),
        Highlight(RUNS, "edge", "Blackjack {variant}, simulated house edge", percent=True),
        Highlight(EDGES, "edge_basic", "Blackjack {variant}, house edge", percent=True),
        Highlight(variants.EDGES, "edge_basic", "Blackjack {variant}, house edge", percent=True),
    ),
    noisy={RUNS: ("rounds",)},
    headline=(EDGES, GAMES, CHARTS, variants.EDGES),
    abridged={
        EDGES: _without_keys(EDGES),
        variants.EDGES: _without_keys(variants.EDGES),
        CHARTS: Abridged(_named_charts, (exact.GAME, *_PLAYS)),
    },
)
