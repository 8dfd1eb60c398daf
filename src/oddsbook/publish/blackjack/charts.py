"""The blackjack charts."""

from collections.abc import Mapping, Sequence

import altair as alt

from oddsbook.publish.charts import MAIN, Chart, lines, plot
from oddsbook.tables.table import Row

#: Results rarer than this would draw no bar.
_VISIBLE = 1e-3


def result_bars(results: Sequence[Row], x_title: str, y_title: str) -> Chart:
    return (
        plot([row for row in results if row["p"] > _VISIBLE])
        .mark_bar(color=MAIN, width=8)
        .encode(
            x=alt.X("result:Q", title=x_title, axis=alt.Axis(tickMinStep=1)),
            y=alt.Y("p:Q", title=y_title, axis=alt.Axis(format="%")),
        )
    )


def edge_by_decks(
    games: Sequence[Row], x_title: str, y_title: str, names: Mapping[str, str]
) -> Chart:
    points = [(1 / row["decks"], row["edge_basic"], names[row["soft_17"]]) for row in games]
    x = alt.X(title=x_title, axis=alt.Axis(format=".2~f", tickCount=5))
    return lines(points, x, alt.Y(title=y_title, axis=alt.Axis(format=".1%")), dots=True)
