# rule files -> engines -> tables -> pages
import logging

from oddsbook.paths import LANGUAGES
from oddsbook.workflow.plan import plan_or_exit
from oddsbook.workflow.report import FAILURES, closing_words, failure_words, table_digests
from oddsbook.workflow.sources import sources
from oddsbook.workflow.step import command

logging.raiseExceptions = False  # On a full disk, each line of the log would print a traceback.
plan = plan_or_exit(config.get("quick", False), workflow.is_main_process)


wildcard_constraints:
    unit="[a-z0-9_.-]+",
    language="|".join(LANGUAGES),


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


before = {}


onstart:
    FAILURES.unlink(missing_ok=True)
    before.update(table_digests())


onsuccess:
    if config.get("closing_words", True):
        print(closing_words(before))


onerror:
    print(failure_words())
