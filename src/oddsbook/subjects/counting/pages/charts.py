"""The charts of card counting."""

from collections.abc import Mapping, Sequence

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.charts import ACCENT, MAIN, Drawing, level, lines, plot, with_errors


def ev_by_count(rows: Sequence[Row], line: Row, x_title: str, y_title: str, error: str) -> Drawing:
    points = [{"x": row["true_count"], "y": row["ev"], "se": row["ev_se"]} for row in rows]
    for point in points:
        point["fit"] = line["ev0"] + line["slope"] * point["x"]
    chart = with_errors(
        points, alt.X("x:Q", title=x_title, axis=alt.Axis(tickMinStep=1)), y_title, 0
    )
    layers = (
        chart.mark_line(color=ACCENT, strokeWidth=1, strokeDash=[4, 3]).encode(
            y=alt.Y("fit:Q", title=y_title, axis=alt.Axis(format=".0%"))
        )
        + chart.mark_rule(color=MAIN).encode(y="low:Q", y2="high:Q")
        + chart.mark_circle(color=MAIN, size=18, opacity=1)
        + level(0)
    )
    figures = ([point["x"], point["y"], point["se"]] for point in points)
    return Drawing(layers, [[x_title, y_title, error], *figures])


def ranks_by_count(
    rows: Sequence[Row], ranks: Mapping[str, str], x_title: str, y_title: str
) -> Drawing:
    points = [(row["true_count"], row[rank], name) for rank, name in ranks.items() for row in rows]
    return lines(points, alt.X(title=x_title), alt.Y(title=y_title, axis=alt.Axis(format=".0%")))


def removal_bars(effects: Mapping[str, float], x_title: str, y_title: str) -> Drawing:
    """What the player gains when each card leaves. Losses have the other colour."""
    chart = plot([{"card": card, "gain": gain} for card, gain in effects.items()]).encode(
        x=alt.X("card:N", title=x_title, sort=None),
        y=alt.Y("gain:Q", title=y_title, axis=alt.Axis(format=".2~%")),
        color=alt.when(alt.datum.gain > 0).then(alt.value(MAIN)).otherwise(alt.value(ACCENT)),
    )
    return Drawing(chart.mark_bar().properties(width=250), [[x_title, y_title], *effects.items()])
