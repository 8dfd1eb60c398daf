"""The anchors' runs, put together from their batches, and what they predict of the named games."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.counting.engine.any_table import SHIFT_TERMS, at_penetration, moved
from oddsbook.subjects.counting.engine.trip import Entry, Part, Plan, Steps, best_bets, played_at
from oddsbook.subjects.counting.jobs.case_rows import STEP_PARTS, Rows, start_count, step_rows
from oddsbook.subjects.counting.jobs.game import cases_in
from oddsbook.subjects.counting.jobs.study import Runs, Study, Which
from oddsbook.subjects.counting.jobs.trip_rows import entries_of, entry_rows


def _anchor_rows(study: Study, files: dict[str, pl.DataFrame]) -> Rows:
    found = cases_in(files["count_results"].filter(study=study.name), files["count_batches"])
    cases = {which: case for _, which, case in found}
    for which, case in cases.items():
        run = {"variant": study.rules.variant, "rounds": case.rounds, "seed": study.flat.seed}
        run["rounds_per_shoe"] = case.rounds_per_shoe(study.flat.shoes).value
        run["start_count"] = start_count(study.count(which.system))
        yield "counting_anchors", which._asdict() | run
        yield from (("counting_anchor_steps", which._asdict() | row) for row in step_rows(case))
    entries = entries_of(study, Runs(study, files["counting_index_sets"]), cases)
    yield from (("counting_anchor_entries", row) for row in entry_rows(entries))


def sum_up_anchors(work: list[Study], files: Files) -> Frames:
    names = "count_results", "count_batches", "counting_index_sets"
    inputs, found = {name: files.read(name) for name in names}, defaultdict(list)
    for study in work:
        for table, row in _anchor_rows(study, inputs):
            found[table].append({"decks": study.rules.decks} | row)
    return framed(found)


@dataclass(frozen=True)
class Predicting:
    #: The rule set of each study of a named game.
    variants: dict[str, str]
    spreads: tuple[int, ...]


def _steps(rows: pl.DataFrame) -> Steps:
    parts = (Part(*rows[name, f"{name}_onward_se"].to_numpy().T) for name in STEP_PARTS)
    return Steps(rows["count"].to_numpy(), *parts)


def _best_plan(steps: Steps, spread: int) -> Plan:
    played = played_at(steps.counts, Entry(), {})
    return Plan(steps, played, best_bets(steps, played, spread), 0.0)


def _compared(predicted: Steps, simulated: Steps, spread: int) -> Row:
    plan, own = _best_plan(predicted, spread), _best_plan(simulated, spread)
    bets = plan.bets[np.searchsorted(predicted.counts[1:], simulated.counts, side="right")]
    edges = plan.bets @ predicted.wins.amount, bets @ simulated.wins.amount
    return {
        "spread": spread,
        "score_predicted": plan.figure(lambda outlook: outlook.score).value,
        "score_simulated": own.figure(lambda outlook: outlook.score).value,
        "edge_miss": (edges[0] - edges[1]) / (bets @ simulated.rounds.amount),
    }


def _predictions(work: Predicting, files: Files) -> Iterator[Row]:
    anchors: dict[object, dict[float, Steps]] = defaultdict(dict)
    by_run = files.read("counting_anchor_steps").partition_by("decks", *Which._fields, as_dict=True)
    for (*key, penetration), rows in by_run.items():
        anchors[*key][float(str(penetration))] = _steps(rows)
    rule_sets = files.read("counting_rule_sets")
    rule_sets = rule_sets.filter(pl.col("variant").is_in(list(work.variants.values())))
    for rows in files.read("counting_steps").partition_by("study", *Which._fields):
        study, which = rows["study"][0], Which(*rows[Which._fields].row(0))
        way, simulated = {"system": which.system, "strategy": which.strategy}, _steps(rows)
        for own in rule_sets.filter(variant=work.variants[study], **way).to_dicts():
            runs = anchors[own["decks"], *way.values()]
            if min(runs) <= which.penetration <= max(runs):
                shift = np.array([own[f"shift_{power}"] for power in range(SHIFT_TERMS)])
                predicted = moved(at_penetration(runs, which.penetration), shift, own["sd_ratio"])
                for spread in work.spreads:
                    figures = _compared(predicted, simulated, spread)
                    yield {"study": study} | which._asdict() | figures


def predict_games(work: Predicting, files: Files) -> Frames:
    is_needed = work.variants and any(file.stem == "counting_rule_sets" for file in files.inputs)
    return framed({"counting_predictions": list(_predictions(work, files)) if is_needed else []})
