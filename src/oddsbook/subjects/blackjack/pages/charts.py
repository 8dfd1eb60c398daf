"""The blackjack charts."""

from collections.abc import Mapping, Sequence

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.charts import MAIN, Drawing, level, lines, plot, with_errors

#: Results rarer than this would draw no bar.
_VISIBLE = 1e-3


def result_bars(results: Sequence[Row], x_title: str, y_title: str) -> Drawing:
    chart = (
        plot([row for row in results if row["p"] > _VISIBLE])
        .mark_bar(color=MAIN, width=8)
        .encode(
            x=alt.X("result:Q", title=x_title, axis=alt.Axis(tickMinStep=1)),
            y=alt.Y("p:Q", title=y_title, axis=alt.Axis(format="%")),
        )
    )
    return Drawing(chart, [[x_title, y_title], *([row["result"], row["p"]] for row in results)])


def edge_by_decks(
    games: Sequence[Row], x_title: str, y_title: str, names: Mapping[str, str]
) -> Drawing:
    points = [(row["decks"], row["edge_basic"], names[row["soft_17"]]) for row in games]
    x = alt.X(title=x_title, axis=alt.Axis(format="d", tickMinStep=1))
    return lines(points, x, alt.Y(title=y_title, axis=alt.Axis(format=".1%")), dots=True)


def running_mean(
    rows: Sequence[Row], exact: float, x_title: str, y_title: str, error: str
) -> Drawing:
    points = [{"x": row["rounds"], "y": row["edge"], "se": row["edge_se"]} for row in rows]
    x = alt.X(
        "x:Q",
        title=x_title,
        scale=alt.Scale(type="log", nice=False),
        axis=alt.Axis(format="~s", tickCount=3),
    )
    chart = with_errors(points, x, y_title, 3)
    layers = (
        chart.mark_area(color=MAIN, opacity=0.2).encode(
            y=alt.Y("low:Q", title=y_title), y2="high:Q"
        )
        + chart.mark_line(color=MAIN, strokeWidth=1.5)
        + level(exact, dashed=True)
    )
    figures = ([point["x"], point["y"], point["se"]] for point in points)
    return Drawing(layers, [[x_title, y_title, error], *figures])
