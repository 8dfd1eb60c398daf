# rule files -> engines -> tables -> pages
from oddsbook.paths import LANGUAGES
from oddsbook.tables.catalogue import SUBJECTS
from oddsbook.workflow.plan import plan_or_exit
from oddsbook.workflow.report import (
    calm_snakemake,
    closing_words,
    failure_words,
    log_times,
    table_digests,
)
from oddsbook.workflow.sources import sources
from oddsbook.workflow.step import command

calm_snakemake()
plan = plan_or_exit(config.get("quick", False), workflow.is_main_process)


wildcard_constraints:
    unit="[a-z0-9_.-]+",
    language="|".join(LANGUAGES),
    subject="|".join(SUBJECTS),


include: "workflow/rules/dice.smk"
include: "workflow/rules/blackjack.smk"
include: "workflow/rules/simulation.smk"
include: "workflow/rules/counting.smk"
include: "workflow/rules/boards.smk"
include: "workflow/rules/verification.smk"
include: "workflow/rules/site.smk"


rule all:
    default_target: True
    message:
        "Everything is up to date"
    input:
        plan.tables(),
        rules.site.output,


tables_before, logs_before = {}, {}


onstart:
    tables_before.update(table_digests())
    logs_before.update(log_times())


onsuccess:
    if config.get("closing_words", True):
        print(closing_words(tables_before))


onerror:
    print(failure_words(logs_before))
