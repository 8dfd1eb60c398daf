"""A board's charts."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.charts import ACCENT, FONT, GRID, INK, MAIN, Drawing, lines, plot
from oddsbook.subjects.boards.pages.layout import zigzag

_MOST_MARKED = 80
#: A race board's squares in a row, and the size of each.
_WIDTH, _CELL = 10, 32


def race_board(
    length: int,
    jumps: Sequence[Row],
    others: Sequence[Row],
    ladder: str,
    chute: str,
    ends: list[str],
) -> Drawing:
    """The squares in their zigzag, a line from the dot of each jump to its end, and a shade on the
    `others` that do something."""
    rows = -(-length // _WIDTH)

    def centre(square: int) -> tuple[float, float]:
        column, row = zigzag(square, _WIDTH)
        return (column + 0.5) * _CELL, (rows - row - 0.5) * _CELL

    squares = [dict(zip("nxy", (n, *centre(n)), strict=True)) for n in range(1, length + 1)]
    links = [
        dict(zip(("x", "y", "x2", "y2"), (*centre(row["start"]), *centre(row["end"])), strict=True))
        | {"kind": ladder if row["end"] > row["start"] else chute}
        for row in jumps
    ]
    place: dict[str, Any] = {"x": alt.X("x:Q", scale=None), "y": alt.Y("y:Q", scale=None)}
    kinds = [ladder, chute]
    colour = alt.Color("kind:N", scale=alt.Scale(domain=kinds, range=[MAIN, ACCENT]))
    dashes = alt.StrokeDash("kind:N", scale=alt.Scale(domain=kinds, range=[[1, 0], [5, 3]]))
    cells, carried = plot(squares).encode(**place), plot(links).encode(**place, color=colour)
    shaded = plot([squares[row["square"] - 1] for row in others]).encode(**place)
    chart = alt.layer(
        shaded.mark_square(size=_CELL**2, color=INK, opacity=0.15),
        cells.mark_square(size=_CELL**2, filled=False, stroke=GRID, strokeWidth=1, opacity=1),
        carried.mark_rule(strokeWidth=2.5, opacity=0.6).encode(
            x2="x2:Q", y2="y2:Q", strokeDash=dashes
        ),
        carried.mark_circle(size=0.6 * _CELL**2, opacity=0.4),
        cells.mark_text(color=INK, fontSize=FONT).encode(text="n:Q"),
    ).properties(width=_WIDTH * _CELL, height=rows * _CELL)
    return Drawing(chart, [ends, *([row["start"], row["end"]] for row in jumps)])


def landing_bars(
    squares: Sequence[Row], x_title: str, y_title: str, other: str, card: str, even: str
) -> Drawing:
    """A bar for each square, and the line that they would all reach if no square were special."""
    data = [
        {"square": row["square"], "p": row["p_exact"], "kind": card if row["deck"] else other}
        for row in squares
    ]
    colours = alt.Scale(domain=[other, card, even], range=[MAIN, ACCENT, INK])
    across = alt.Scale(domain=[0.5, len(data) + 0.5], nice=False)
    bars = plot(data).encode(
        x=alt.X("square:Q", title=x_title, scale=across, axis=alt.Axis(format="d")),
        y=alt.Y("p:Q", title=y_title, axis=alt.Axis(format=".1~%")),
        color=alt.Color("kind:N", scale=colours, legend=alt.Legend(symbolType="square", columns=2)),
    )
    marks = bars.transform_filter(alt.FieldEqualPredicate(field="kind", equal=card))
    line = plot([{"p": 1 / len(data), "kind": even}]).mark_rule(strokeDash=[4, 3])
    chart = (
        bars.mark_bar(width=220 / len(data))
        + marks.mark_text(
            text="?" * (len(data) <= _MOST_MARKED), dy=-7, fontSize=FONT, fontWeight="bold"
        )
        + line.encode(y="p:Q", color=alt.Color("kind:N", scale=colours))
    )
    return Drawing(chart, [[x_title, y_title], *([row["square"], row["p"]] for row in data)])


def race_lengths(
    rows: Sequence[Row], x_title: str, y_title: str, exact: str, simulated: str
) -> Drawing:
    series = {exact: "p_exact", simulated: "p_simulated"}
    shown = [row for row in rows if row["p_exact"] > 1e-4]
    points = [(row["moves"], row[column], name) for name, column in series.items() for row in shown]
    return lines(points, alt.X(title=x_title), alt.Y(title=y_title, axis=alt.Axis(format=".1~%")))


def convergence(rows: Sequence[Row], column: str, x_title: str, y_title: str, seed: str) -> Drawing:
    points = [(row["moves"], row[column], f"{seed} {row['seed']}") for row in rows]
    x = alt.X(title=x_title, scale=alt.Scale(type="log"), axis=alt.Axis(format="~s", tickCount=5))
    scale = alt.Scale(type="log") if column == "error" else alt.Scale(zero=False)
    return lines(
        points,
        x,
        alt.Y(title=y_title, scale=scale, axis=alt.Axis(format=".3~%", tickCount=3)),
        dots=True,
    )
