"""The charts of simulation and counting."""

from collections.abc import Mapping, Sequence

import altair as alt

from oddsbook.publish.charts import ACCENT, INTERVAL, MAIN, Chart, lines, plot
from oddsbook.tables.table import Row


def _with_errors(points: list[Row], x: alt.X, y_title: str, digits: int) -> Chart:
    for point in points:
        point |= {
            "low": point["y"] - INTERVAL * point["se"],
            "high": point["y"] + INTERVAL * point["se"],
        }
    axis, scale = alt.Axis(format=f".{digits}%"), alt.Scale(zero=False)
    return plot(points).encode(x=x, y=alt.Y("y:Q", title=y_title, axis=axis, scale=scale))


def running_mean(rows: Sequence[Row], exact: float, x_title: str, y_title: str) -> Chart:
    points = [{"x": row["rounds"], "y": row["edge"], "se": row["edge_se"]} for row in rows]
    x = alt.X(
        "x:Q",
        title=x_title,
        scale=alt.Scale(type="log", nice=False),
        axis=alt.Axis(format="~s", tickCount=3),
    )
    chart = _with_errors(points, x, y_title, 1)
    return (
        chart.mark_area(color=MAIN, opacity=0.2).encode(
            y=alt.Y("low:Q", title=y_title), y2="high:Q"
        )
        + chart.mark_line(color=MAIN, strokeWidth=1.5)
        + plot([{"y": exact}]).mark_rule(color=ACCENT, strokeDash=[4, 3]).encode(y="y:Q")
    )


def ev_by_count(rows: Sequence[Row], line: Row, x_title: str, y_title: str) -> Chart:
    points = [{"x": row["true_count"], "y": row["ev"], "se": row["ev_se"]} for row in rows]
    for point in points:
        point["fit"] = line["ev0"] + line["slope"] * point["x"]
    chart = _with_errors(
        points, alt.X("x:Q", title=x_title, axis=alt.Axis(tickMinStep=1)), y_title, 0
    )
    return (
        chart.mark_line(color=ACCENT, strokeWidth=1, strokeDash=[4, 3]).encode(
            y=alt.Y("fit:Q", title=y_title, axis=alt.Axis(format=".0%"))
        )
        + chart.mark_rule(color=MAIN).encode(y="low:Q", y2="high:Q")
        + chart.mark_circle(color=MAIN, size=18, opacity=1)
    )


def ranks_by_count(
    rows: Sequence[Row], ranks: Mapping[str, str], x_title: str, y_title: str
) -> Chart:
    points = [(row["true_count"], row[rank], name) for rank, name in ranks.items() for row in rows]
    return lines(points, alt.X(title=x_title), alt.Y(title=y_title, axis=alt.Axis(format=".0%")))
