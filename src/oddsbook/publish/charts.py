"""Altair charts as inline SVG. Colours are CSS variables, so a chart follows dark mode."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from oddsbook.core.table import Row
from oddsbook.publish.numbers import Numbers

Chart = Any  # Any of Altair's chart classes; its fluent methods return Any.

#: An interval of this many standard errors each way holds the truth 95 times in 100.
INTERVAL = 1.96

INK, GRID = "currentColor", "var(--chart-grid)"
SERIES = tuple(f"var(--chart-{number})" for number in range(1, 6))
MAIN, ACCENT = SERIES[:2]
FONT, _WIDEST_LETTER = 13, 7.5

# Drawn at a phone's width; the stylesheet makes the text relatively smaller on wide screens.
_THEME: dict[str, Any] = {
    "background": None,
    "padding": 4,
    "aria": False,
    "font": "sans-serif",
    "view": {"stroke": None, "continuousWidth": 260, "continuousHeight": 170},
    "axis": {"domainColor": GRID, "gridColor": GRID, "tickColor": GRID, "labelFlush": False}
    | {"labelColor": INK, "labelFontSize": FONT, "titleColor": INK}
    | {"titleFontSize": FONT, "titleFontWeight": "normal"},
    "axisX": {"grid": False, "labelAngle": 0, "labelSeparation": 4},
    "axisY": {"tickCount": 5, "titlePadding": 8},
    "legend": {
        "labelColor": INK,
        "labelFontSize": FONT,
        "orient": "top",
        "title": None,
        "offset": 6,
    },
}


@dataclass(frozen=True)
class Drawing:
    """What `ui.figure` shows: a chart, and the figures in it for a reader to save."""

    chart: Chart
    #: The headings, and then each row.
    figures: list[Sequence[str | float | None]]

    @property
    def saved(self) -> list[list[str | float | None]]:
        """The figures to nine digits, as the calculators have them. All of them are in the page."""
        return [[float(f"{x:.9g}") if isinstance(x, float) else x for x in r] for r in self.figures]


def plot(rows: Sequence[Row]) -> alt.Chart:
    return alt.Chart({"values": list(rows)})


def level(height: float, dashed: bool = False) -> Chart:
    """A line across a chart, to be added to it as a layer. Leave the line at zero solid."""
    style: Row = {"color": ACCENT, "strokeDash": [4, 3]} if dashed else {"color": INK}
    return plot([{"y": height}]).mark_rule(**style).encode(y="y:Q")


def chart_svg(chart: Chart, numbers: Numbers, number: int) -> Markup:
    """`number` keeps this chart's ids apart from those of others on the page."""
    locale = {"decimal": numbers.point, "thousands": numbers.group, "grouping": [3]}
    svg = vl_convert.vegalite_to_svg(
        chart.to_dict(validate=False) | {"config": _THEME},
        format_locale=locale | {"currency": ["", ""]},
    )
    ids: dict[str, str] = {}
    svg = re.sub(
        r'(id="|url\(#)((?:gradient_|clip)\d+)',
        lambda m: m[1] + ids.setdefault(m[2], f"chart{number}-{len(ids)}"),
        svg,
    )
    svg = re.sub(r"(<[^>]*>)", lambda tag: re.sub(r"(\.\d\d)\d+", r"\1", tag[1]), svg)
    svg = re.sub(r' d="[^"]*"', lambda path: re.sub(r"(\.\d)\d", r"\1", path[0]), svg)
    return Markup(svg.replace("<svg ", '<svg aria-hidden="true" ', 1))


def lines(
    points: Sequence[tuple[float, float, str]],
    x: alt.X,
    y: alt.Y,
    *,
    dots: bool = False,
    columns: int = 2,
) -> Drawing:
    """A line through the (x, y) of each named series. They differ in their dashes as in colour."""
    names = list(dict.fromkeys(name for _, _, name in points))
    legend = (
        alt.Legend(columns=columns, labelLimit=0, symbolType="stroke") if len(names) > 1 else None
    )
    x_title, y_title = (axis["title"] for axis in (x, y))
    heights = {(name, across): up for across, up, name in points}
    headings = [f"{y_title}: {name}" for name in names] if names[1:] else [y_title]
    figures: list[Sequence[str | float | None]] = [[x_title, *headings]]
    for across in sorted({across for _, across in heights}):
        figures.append([across, *(heights.get((name, across)) for name in names)])
    x, y = x.field("x").type("quantitative"), y.field("y").type("quantitative")
    chart = plot([dict(zip("xys", point, strict=True)) for point in points]).encode(x=x, y=y)
    colours = alt.Scale(domain=names, range=SERIES)
    drawn = chart.mark_line(strokeWidth=1.5).encode(
        color=alt.Color("s:N", scale=colours, legend=legend),
        strokeDash=alt.StrokeDash("s:N", scale=alt.Scale(domain=names), legend=legend),
    )
    marks = chart.mark_circle(size=16, opacity=1).encode(
        fill=alt.Fill("s:N", scale=colours, legend=None)
    )
    return Drawing(drawn + marks if dots else drawn, figures)


def games_over(
    length: str, runs: Sequence[Sequence[Row]], names: list[str], x_title: str, y_title: str
) -> Drawing:
    """The share of games that are over by each `length`, under each of these rules."""
    points = [
        (row[length], row["p_over"], name)
        for name, rows in zip(names, runs, strict=False)
        for row in rows
    ]
    share = alt.Y(title=y_title, axis=alt.Axis(format="%"), scale=alt.Scale(domain=[0, 1]))
    return lines(points, alt.X(title=x_title), share, columns=1)


def ranked_bars(
    values: Sequence[float], names: Sequence[str], name_title: str, value_title: str
) -> Drawing:
    """Percentages as bars that lie on their sides, the longest first, each beside its name."""
    rows = sorted(zip(names, values, strict=True), key=lambda row: -row[1])
    axis = alt.Axis(format=".0%", tickCount=3, grid=True)
    # A reader's font may be wider than the one that measures the names.
    room = min(_WIDEST_LETTER * max(map(len, names)), 180)
    sides = alt.Axis(
        ticks=False, labelPadding=6, minExtent=room, title=" ", titlePadding=0, titleFontSize=1
    )
    chart = plot([{"name": name, "value": value} for name, value in rows]).encode(
        x=alt.X("value:Q", title=value_title, axis=axis),
        y=alt.Y("name:N", sort=None, axis=sides),
    )
    bars = chart.mark_bar(color=MAIN).properties(
        width=max(300 - room, 120), height=alt.Step(FONT + 7)
    )
    return Drawing(bars, [[name_title, value_title], *rows])


def with_errors(points: list[Row], x: alt.X, y_title: str, digits: int) -> Chart:
    """Percentages `y`, each with an interval from `low` to `high` that comes from its `se`."""
    for point in points:
        point |= {
            "low": point["y"] - INTERVAL * point["se"],
            "high": point["y"] + INTERVAL * point["se"],
        }
    axis, scale = alt.Axis(format=f".{digits}%"), alt.Scale(zero=False)
    return plot(points).encode(x=x, y=alt.Y("y:Q", title=y_title, axis=axis, scale=scale))
