"""The chart of a roll's totals."""

from math import ceil
from operator import itemgetter

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.charts import MAIN, Drawing, plot

_MOST_BARS = 60
#: More would draw no finer. Of totals that would share a point, it draws the likeliest.
_MOST_POINTS = 200


def totals_chart(outcomes: list[Row], x_title: str, y_title: str) -> Drawing:
    if outcomes[-1]["p_above"]:  # An exploding roll's far tail would draw nothing.
        outcomes = [row for row in outcomes if row["p_at_least"] > 1e-3]
    step = ceil(len(outcomes) / _MOST_POINTS)
    runs = (outcomes[at : at + step] for at in range(0, len(outcomes), step))
    peaks = [max(run, key=itemgetter("p_exactly")) for run in runs]
    chart = plot([{"total": row["total"], "p": row["p_exactly"]} for row in peaks])
    ends = [outcomes[0]["total"] - 0.5, outcomes[-1]["total"] + 0.5]
    axis = alt.Axis(format="d", tickMinStep=1, tickCount=min(len(outcomes), 10))
    if len(outcomes) <= _MOST_BARS:
        chart = chart.mark_bar(color=MAIN, width=220 / len(outcomes))
    else:
        chart = chart.mark_area(color=MAIN)
    chart = chart.encode(
        x=alt.X("total:Q", title=x_title, axis=axis, scale=alt.Scale(domain=ends, nice=False)),
        y=alt.Y("p:Q", title=y_title, axis=alt.Axis(format=".2~%")),
    )
    figures = ([row["total"], row["p_exactly"]] for row in peaks)
    return Drawing(chart, [[x_title, y_title], *figures])
