"""The table of coins."""

from oddsbook.core.catalogue import Catalogue, Highlight
from oddsbook.core.columns import NAMES, name_columns, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.core.verification import Twin

RUNS = Table(
    "coin_runs",
    title="Coins",
    row="One coin.",
    method="Exact, and tossed.",
    key=(Column("coin", Unit.LABEL, "Its key."),),
    values=(
        *name_columns("Its name."),
        Column("p", Unit.CHANCE, "Its chance."),
        *with_error("p_tossed", Unit.CHANCE, "Its share."),
    ),
)

CATALOGUE = Catalogue(
    {"coins": (RUNS,)},
    parts=(RUNS.unlabelled(*NAMES),),
    twins=(Twin(RUNS, "p_tossed", "p"),),
    highlights=(Highlight(RUNS, "p", "{coin}, two heads in a row"),),
    headline=(RUNS,),
)
