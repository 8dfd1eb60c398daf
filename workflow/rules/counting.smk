# The games are those of blackjack.yaml that have `counting`. Those of one shoe share their jobs.
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.counting import labels as counting_labels, slices as counting_slices
from oddsbook.subjects.counting.jobs.anchors import predict_games, sum_up_anchors
from oddsbook.subjects.counting.jobs.deal import Shard, deal_and_count
from oddsbook.subjects.counting.jobs.game import Bets, work_out_bets
from oddsbook.subjects.counting.jobs.indices import work_out_indices
from oddsbook.subjects.counting.jobs.lesson import work_out_lesson
from oddsbook.subjects.counting.jobs.rule_sets import analyse_rule_sets
from oddsbook.subjects.counting.jobs.systems import measure_systems
from oddsbook.subjects.counting.rules import CountingFile

counting_file = book.one(CountingFile)
named_studies = counting_slices.studies_by_shoe(book)
counted_rule_sets = counting_slices.rule_sets(book)
#: The anchors of all the other rule sets are dealt by the same rules as the named games.
studies = named_studies | {"anchors": counting_slices.anchors(book)}
batches = book.one(BlackjackFile).simulation.shards()
menus["counting"] = counting_labels.menu(book)


def memory_to_count(wildcards):
    return memory(counting_slices.megabytes_for(studies[wildcards.shoe]))


def minutes_to_count(wildcards):
    rounds = sum(study.rounds_in_all for study in studies[wildcards.shoe])
    return 60 * ceil(rounds / len(batches) / 1.5e9)


rule counting_systems:
    """Working out the effects of removal."""
    output:
        parts("counting_systems", "counting_systems", "blackjack_removal"),
    params:
        **job(measure_systems, counting_slices.systems(counting_file)),
    log:
        "build/logs/counting_systems.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule counting_indices:
    """Working out index plays."""
    output:
        parts(
            "counting_indices/{shoe}",
            "counting_ranks",
            "counting_indices",
            "counting_index_sets",
            "counting_cards",
        ),
    params:
        **job(work_out_indices, lambda w: counting_slices.indexing(counting_file, studies[w.shoe])),
    log:
        "build/logs/counting_indices/{shoe}.log",
    priority: 1
    resources:
        mem_mb=memory(1000),
        runtime=lambda w: 10 + len(studies[w.shoe]) * len(counting_file.systems),
    shell:
        RUN


rule counting_deal:
    """Dealing and counting."""
    input:
        "build/parts/counting_indices/{shoe}/counting_index_sets.parquet",
    output:
        parts("counting_deal/{shoe}.{shard}", "count_batches", "count_results"),
    params:
        **job(deal_and_count, lambda w: Shard(studies[w.shoe], batches[int(w.shard)])),
    log:
        "build/logs/counting_deal/{shoe}.{shard}.log",
    priority: 1
    resources:
        mem_mb=memory_to_count,
        runtime=minutes_to_count,
    shell:
        RUN


rule counting_game:
    """Working out bets and risk."""
    input:
        "build/parts/counting_indices/{shoe}/counting_index_sets.parquet",
        expand(rules.counting_deal.output, shard=range(len(batches)), allow_missing=True),
    output:
        parts(
            "counting_game/{shoe}",
            "counting_edges",
            "counting_lines",
            "counting_kelly",
            "counting_growth",
            "counting_ramps",
            "counting_betting",
            "counting_bankrolls",
            "counting_differences",
            "counting_seats",
            "counting_steps",
            "counting_entries",
            "counting_ruin",
            "counting_trips",
        ),
    params:
        **job(
            work_out_bets,
            lambda w: Bets(studies[w.shoe], counting_file.spreads, counting_file.risks),
        ),
    log:
        "build/logs/counting_game/{shoe}.log",
    resources:
        mem_mb=memory_to_count,
        runtime=lambda w: 30 * len(studies[w.shoe]),
    shell:
        RUN


rule counting_anchors:
    """Summing up the anchors of counting."""
    input:
        "build/parts/counting_indices/anchors/counting_index_sets.parquet",
        expand(rules.counting_deal.output, shoe="anchors", shard=range(len(batches))),
    output:
        parts(
            "counting_anchors",
            "counting_anchors",
            "counting_anchor_steps",
            "counting_anchor_entries",
        ),
    params:
        **job(sum_up_anchors, studies["anchors"]),
    log:
        "build/logs/counting_anchors.log",
    resources:
        mem_mb=memory(counting_slices.megabytes_for(studies["anchors"])),
        runtime=30,
    shell:
        RUN


rule counting_rule_sets:
    """Working out index plays for every table."""
    input:
        "build/parts/blackjack_shoe/{decks}/blackjack_edges.parquet",
    output:
        parts("counting_rule_sets/{decks}", "counting_rule_sets", "counting_rule_cards"),
    params:
        **job(analyse_rule_sets, lambda w: counted_rule_sets[w.decks]),
    log:
        "build/logs/counting_rule_sets/{decks}.log",
    resources:
        mem_mb=lambda w: memory(1000 * classic_scale(w)),
        runtime=lambda w: 10 * classic_scale(w) * len(counted_rule_sets[w.decks].systems),
    shell:
        RUN


rule counting_predictions:
    """Checking the anchors against the named games."""
    input:
        "build/parts/counting_anchors/counting_anchor_steps.parquet",
        expand("build/parts/counting_game/{shoe}/counting_steps.parquet", shoe=named_studies),
        expand(
            "build/parts/counting_rule_sets/{decks}/counting_rule_sets.parquet",
            decks=counted_rule_sets,
        ),
    output:
        parts("counting_predictions", "counting_predictions"),
    params:
        **job(predict_games, counting_slices.predicting(book)),
    log:
        "build/logs/counting_predictions.log",
    resources:
        mem_mb=memory_to_read,
        runtime=10,
    shell:
        RUN


rule counting_lesson:
    """Working out the lesson's bets."""
    output:
        parts("counting_lesson", "counting_lesson_kelly", "counting_lesson_martingale"),
    params:
        **job(work_out_lesson, None),
    log:
        "build/logs/counting_lesson.log",
    resources:
        mem_mb=memory(500),
        runtime=5,
    shell:
        RUN


rule counting_tables:
    """Writing the counting tables."""
    input:
        rules.counting_systems.output,
        rules.counting_lesson.output,
        rules.counting_anchors.output,
        rules.counting_predictions.output,
        expand(rules.counting_indices.output, shoe=named_studies),
        expand(rules.counting_game.output, shoe=named_studies),
        expand(rules.counting_rule_sets.output, decks=counted_rule_sets),
    output:
        tables("counting"),
    params:
        **gathered(counting_labels.labels(book), "counting"),
    log:
        "build/logs/counting_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
