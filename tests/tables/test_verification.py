import polars as pl
import pytest

from helpers import table
from oddsbook.tables.builders.verification import build
from oddsbook.tables.declarations.verification import TWINS


def test_a_disagreement_fails_the_build(project):
    tables = {twin.name: table(project, twin.name) for twin, *_ in TWINS}
    [rows] = build(None, **tables).values()
    assert set(rows["table"]) == set(tables)
    off = pl.col("p_exact") + 5.1 * pl.col("p_simulated_se")
    tables["race_seats"] = tables["race_seats"].with_columns(p_simulated=off)
    with pytest.raises(ValueError, match=r"disagree.*race_seats"):
        build(None, **tables)
