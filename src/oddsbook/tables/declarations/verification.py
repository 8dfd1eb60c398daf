"""The table that sets every simulated figure against its exact twin."""

from oddsbook.tables.declarations import boards, simulation
from oddsbook.tables.table import Column, Table, Unit

VERIFICATION = Table(
    "verification",
    row="One simulated figure that has an exact twin.",
    method=(
        "The two agree if they differ by at most five standard errors, plus the stated error of "
        "an approximate figure. A disagreement fails the build."
    ),
    key=(
        Column("table", Unit.LABEL, "The table that the figure is in."),
        Column("figure", Unit.LABEL, "Its column."),
        Column("row", Unit.LABEL, "Its row's key."),
    ),
    values=(
        Column("exact", Unit.NUMBER, "The computed figure."),
        Column("simulated", Unit.NUMBER, "The simulated figure."),
        Column("se", Unit.NUMBER, "Its standard error."),
        Column("stated_error", Unit.NUMBER, "The stated error of the computed figure."),
        Column("deviation", Unit.NUMBER, "The difference, in standard errors."),
    ),
)

TABLES = (VERIFICATION,)

#: The table, its simulated column, the computed one, and the error that splits leave in that.
TWINS = (
    (simulation.RUNS, "edge", "edge_basic", 0.0),
    (simulation.RUNS, "sd", "sd_basic", 0.002),
    (simulation.RUN_RESULTS, "p_simulated", "p", 5e-4),
    (boards.LANDINGS, "p_simulated", "p_exact", 0.0),
    (boards.RACES, "mean_simulated", "mean", 0.0),
    (boards.RACE_LENGTHS, "p_simulated", "p_exact", 0.0),
    (boards.RACE_SEATS, "p_simulated", "p_exact", 0.0),
)
