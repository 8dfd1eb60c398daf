"""The rows that tell how the simulated players see a board's land."""

from collections.abc import Iterator

from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.exact.prospects import Prospects

_RENTS = "rent_bare", "rent_1", "rent_2", "rent_3", "rent_4", "rent_hotel"


def deed_rows(prospects: Prospects) -> Iterator[Row]:
    for rank, each in enumerate(prospects.sets, start=1):
        for order, at in enumerate(each.squares, start=1):
            square = prospects.board.squares[at]
            loan, interest = prospects.board.loan_on(square)
            rents = square.rents or [None] * len(_RENTS)
            yield {
                **{"square": at + 1, "set_rank": rank, "build_order": order},
                **{"promise": each.promise[-1], "house_cost": square.house_cost},
                **{"loan": loan, "interest": interest},
                **dict(zip(_RENTS, rents, strict=True)),
            }


def holding_rows(prospects: Prospects) -> Iterator[Row]:
    for rank, each in enumerate(prospects.sets, start=1):
        its_set = {"kind": each.kind.value, "group": each.key, "set_rank": rank}
        for owned, holding in enumerate(prospects.holdings(each), start=1):
            yield its_set | {"owned": owned} | holding._asdict()
