from oddsbook.subjects.blackjack import labels as blackjack_labels, slices as blackjack_slices
from oddsbook.subjects.blackjack.jobs.deal import deal_shoes
from oddsbook.subjects.blackjack.jobs.effects import compare_rules
from oddsbook.subjects.blackjack.jobs.runs import sum_up_runs
from oddsbook.subjects.blackjack.jobs.shoe import analyse_shoes
from oddsbook.subjects.blackjack.jobs.variants import analyse_variants
from oddsbook.subjects.blackjack.rules import BlackjackFile

blackjack_file = book.one(BlackjackFile)
classic_shoes = blackjack_slices.classic_shoes(blackjack_file)
variant_shoes = blackjack_slices.variant_shoes(blackjack_file)
flat_deals = blackjack_slices.deals(blackjack_file)
menus["blackjack"] = blackjack_labels.menu(book)


def classic_scale(wildcards):
    return 1 + sum(shoe.grid.size for shoe in classic_shoes[wildcards.decks] if shoe.grid) // 50_000


def variant_scale(wildcards):
    return 1 + sum(grid.size for _, grid in variant_shoes[wildcards.decks].grids) // 5000


def minutes_to_deal(wildcards):
    rounds = sum(run.rounds for run in flat_deals[wildcards.shard].runs)
    return 60 * ceil(rounds / len(blackjack_file.simulation.shards()) / 2e9)


rule blackjack_shoe:
    """Analysing blackjack."""
    output:
        parts(
            "blackjack_shoe/{decks}",
            "blackjack_edges",
            "blackjack_results",
            "blackjack_charts",
            "blackjack_cell_values",
            "blackjack_hand_values",
            "blackjack_option_values",
            "blackjack_split_values",
            "blackjack_exceptions",
            "blackjack_dealer",
            "blackjack_dealer_totals",
            "blackjack_busts",
            "blackjack_totals",
            "blackjack_insurance",
            "blackjack_extra_rules",
            "blackjack_habits",
        ),
    params:
        **job(analyse_shoes, lambda w: classic_shoes[w.decks]),
    log:
        "build/logs/blackjack_shoe/{decks}.log",
    resources:
        mem_mb=lambda w: memory(1000 * classic_scale(w)),
        runtime=lambda w: 10 * classic_scale(w),
    shell:
        RUN


rule blackjack_variants:
    """Analysing blackjack's variants."""
    output:
        parts(
            "blackjack_variants/{decks}",
            "blackjack_variant_edges",
            "blackjack_variant_results",
            "blackjack_variant_charts",
            "blackjack_variant_cell_values",
            "blackjack_variant_hand_values",
            "blackjack_variant_option_values",
            "blackjack_variant_split_values",
            "blackjack_variant_exceptions",
            "blackjack_variant_suited_values",
        ),
    params:
        **job(analyse_variants, lambda w: variant_shoes[w.decks]),
    log:
        "build/logs/blackjack_variants/{decks}.log",
    resources:
        mem_mb=lambda w: memory(1000 * variant_scale(w)),
        runtime=lambda w: 10 * variant_scale(w),
    shell:
        RUN


rule blackjack_effects:
    """Comparing the house rules."""
    input:
        expand("build/parts/blackjack_shoe/{decks}/blackjack_edges.parquet", decks=classic_shoes),
    output:
        parts("blackjack_effects", "blackjack_rule_effects"),
    params:
        **job(compare_rules, blackjack_slices.baseline(blackjack_file)),
    log:
        "build/logs/blackjack_effects.log",
    resources:
        mem_mb=memory_to_read,
        runtime=10,
    shell:
        RUN


rule blackjack_tables:
    """Writing the blackjack tables."""
    input:
        expand(rules.blackjack_shoe.output, decks=classic_shoes),
        expand(rules.blackjack_variants.output, decks=variant_shoes),
        rules.blackjack_effects.output,
    output:
        tables("blackjack"),
    params:
        **gathered(blackjack_labels.labels(book), "blackjack"),
    log:
        "build/logs/blackjack_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN


rule blackjack_deal:
    """Dealing shoes."""
    output:
        parts("blackjack_deal/{shard}", "batch_results"),
    params:
        **job(deal_shoes, lambda w: flat_deals[w.shard]),
    log:
        "build/logs/blackjack_deal/{shard}.log",
    resources:
        mem_mb=memory(1000),
        runtime=minutes_to_deal,
    shell:
        RUN


rule blackjack_runs:
    """Summing up the simulated blackjack."""
    input:
        expand(rules.blackjack_deal.output, shard=flat_deals),
    output:
        parts(
            "blackjack_runs",
            "blackjack_simulations",
            "blackjack_simulated_results",
            "blackjack_convergence",
            "blackjack_horizons",
        ),
    params:
        **job(sum_up_runs, blackjack_slices.flat_runs(blackjack_file)),
    log:
        "build/logs/blackjack_runs.log",
    resources:
        mem_mb=memory(1000),
        runtime=10,
    shell:
        RUN


rule simulation_tables:
    """Writing the simulation tables."""
    input:
        rules.blackjack_runs.output,
    output:
        tables("simulation"),
    params:
        **gathered({}, "simulation"),
    log:
        "build/logs/simulation_tables.log",
    resources:
        mem_mb=memory_to_read,
        runtime=20,
    shell:
        RUN
