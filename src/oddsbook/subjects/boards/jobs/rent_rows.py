"""The rows that say what a board's properties earn, under one rule set."""

from oddsbook.core.estimates import estimate
from oddsbook.core.table import Row
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.payback import group_levels, levels_by_square, returns
from oddsbook.subjects.boards.engine.simulated.rents import SimulatedRents
from oddsbook.subjects.boards.rules.tariffs import tariffs


def rent_rows(chain: Chain, identity: str) -> dict[str, list[Row]]:
    levels = levels_by_square(chain)
    exact = {
        (at, each.owned, each.houses): each._asdict()
        for at in levels
        for each in returns(chain, levels[at])
    }
    simulated, twins = SimulatedRents(chain.board, chain.rules, identity), []
    for tariff in tariffs(chain.board):
        row: Row = {"square": tariff.square + 1, "owned": tariff.owned, "houses": tariff.houses}
        own = exact[tariff.square, tariff.owned, tariff.houses]
        expected = {span: own[f"rent_per_{span}"] for span in ("turn", "throw", "round")}
        for span, rent in simulated.per(tariff, expected).items():
            name = f"rent_per_{span}"
            row |= {name: expected[span], **estimate(f"{name}_simulated", rent)}
        twins.append(row)
    return {
        "board_property_rents": [{"square": at + 1, **row} for (at, _, _), row in exact.items()],
        "board_simulated_rents": twins,
        "board_group_rents": [
            {"kind": kind.value, "group": group, **each._asdict()}
            for (kind, group), members in chain.board.sets().items()
            for each in returns(chain, group_levels(kind, [levels[at] for at in members]))
        ],
    }
